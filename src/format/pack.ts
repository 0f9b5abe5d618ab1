import type { Fields } from '../core/fields.js';
import type { Value } from '../core/json.js';
import type { Kind } from '../core/sheets.js';
import type { Ability } from './ability.js';
import type { Credit, Move, Table } from './move.js';

/** Something in a pack may take the place of one that the rules have: the one it names, or with `true`, the one of its own id. */
export interface Replacing {
  readonly replaces?: string | boolean;
}

/** New wording by path. `{ 'moves.strike.name': … }` and `{ moves: { strike: { name: … } } }` are the same. */
export interface Wording {
  readonly [path: string]: string | Wording;
}

/** Homebrew for one game, as plain JSON. Its own ids are bare inside it, and `pack:id` once it is added to the rules. */
export interface Pack {
  readonly id: string;
  /** The id of the rules that it is for. */
  readonly game: string;
  readonly format?: number;
  readonly version?: string;
  readonly name?: string;
  readonly credit?: Credit;
  /** The ids of packs that must be added before it. */
  readonly requires?: readonly string[];
  /** The lists, `stats` or a catalogue's name, in which its own entries take the place of all that the rules have. */
  readonly replaces?: readonly string[];
  /** New tracks and stats, by kind of sheet. */
  readonly fields?: { readonly [K in Kind]?: Fields };
  /** Which of its fields are stats. */
  readonly stats?: readonly string[];
  readonly settings?: { readonly [name: string]: Value };
  readonly moves?: readonly (Move & Replacing)[];
  readonly tables?: readonly (Table & Replacing)[];
  readonly abilities?: readonly (Ability & Replacing)[];
  /** New wording for the rules' own names, triggers and labels. */
  readonly text?: Wording;
  /** Translations: any template as the rules write it, and what to show in its place. */
  readonly phrases?: { readonly [template: string]: string };
  /** Entries for each of the game's catalogues, under the catalogue's name. */
  readonly [catalog: string]: unknown;
}
