import type { Template } from '../core/phrase.js';
import type { Outcome } from '../dice/faces.js';
import type { Expression } from './expressions.js';
import type { Stat, Vocabulary } from './game.js';
import type { Credit } from './move.js';
import type { Block, ModifierSpec } from './steps.js';

/** Which moves and rolls a part of an ability applies to. With none of these, all of them. */
export interface Applies<G extends Vocabulary = Vocabulary> {
  /** Ids or tags of moves. */
  readonly moves?: readonly string[];
  readonly stats?: readonly Stat<G>[];
  /** Sees the move's variables, with the ability's holder as `$actor`. */
  readonly if?: Expression<G>;
}

/** Changes its holder's rolls, unasked. Its source is the ability's name, unless it gives one. */
export interface AbilityModifier<G extends Vocabulary = Vocabulary> extends Applies<G>, ModifierSpec<G> {
  /** The stat to roll instead of the move's own. */
  readonly stat?: Stat<G>;
}

/** Something its holder may do about a roll, before the outcome applies. In it, `$roller` is rolling `$roll`. */
export interface Reaction<G extends Vocabulary = Vocabulary> extends Applies<G> {
  readonly id: string;
  readonly label: Template;
  /** Before the dice or after them. Both, if left out. */
  readonly when?: 'before' | 'after';
  /** Whose rolls it answers, if not the holder's own. */
  readonly to?: 'allies' | 'anyone';
  /** How often each holder may use it on one roll. Once, if left out. */
  readonly limit?: number;
  /** Each holder can use it once in this span. */
  readonly once?: 'scene' | 'session';
  readonly do: Block<G>;
}

/** Steps added to its holder's moves. When the game master makes a move, every character's hooks run. */
export interface Hook<G extends Vocabulary = Vocabulary> extends Applies<G> {
  /** `start`: before the move's own steps. `roll`: when a roll settles, before its outcome. An outcome: after the move's own block for it. */
  readonly on: 'start' | 'roll' | 'hit' | Outcome;
  readonly do: Block<G>;
}

/** A tag, asset, bond, condition or piece of gear: data that a character or ship holds. */
export interface Ability<G extends Vocabulary = Vocabulary> {
  readonly id: string;
  readonly name: Template;
  /** What it does, for people. */
  readonly text?: Template;
  /** The heading that a sheet or a reference puts it under. */
  readonly group?: Template;
  /** Every character holds it without listing it: it is a rule of the game. */
  readonly everyone?: boolean;
  readonly modifiers?: readonly AbilityModifier<G>[];
  readonly reactions?: readonly Reaction<G>[];
  readonly hooks?: readonly Hook<G>[];
  /** The `learned` moves that its holder can make. */
  readonly grants?: readonly string[];
  /** Amounts added to its holder's read-only numbers, such as `{ momentumMax: 1 }`. */
  readonly adjusts?: { readonly [field: string]: number };
  readonly credit?: Credit;
}
