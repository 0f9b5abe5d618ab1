import type { Outcome } from '../dice/faces.js';
import type { Credit } from './move.js';
import type { Block, Expression, ModifierSpec, Template } from './steps.js';

/** Which moves and rolls a part of an ability applies to. With none of these, all of them. */
export interface Applies {
  /** Ids or tags of moves. */
  readonly moves?: readonly string[];
  readonly stats?: readonly string[];
  /** Sees the move's variables, with the ability's holder as `$actor`. */
  readonly if?: Expression;
}

/** Changes its holder's rolls, unasked. Its source is the ability's name, unless it gives one. */
export interface AbilityModifier extends Applies, ModifierSpec {
  /** The stat to roll instead of the move's own. */
  readonly stat?: string;
}

/** Something its holder may do about a roll, before the outcome applies. In it, `$roller` is rolling `$roll`. */
export interface Reaction extends Applies {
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
  readonly do: Block;
}

/** Steps added to its holder's moves. When the game master makes a move, every character's hooks run. */
export interface Hook extends Applies {
  /** `start`: before the move's own steps. `roll`: when a roll settles, before its outcome. An outcome: after the move's own block for it. */
  readonly on: 'start' | 'roll' | 'hit' | Outcome;
  readonly do: Block;
}

/** A tag, asset, bond, condition or piece of gear: data that a character or ship holds. */
export interface Ability {
  readonly id: string;
  readonly name: string;
  /** What it does, for people. */
  readonly text?: string;
  /** The heading that a sheet or a reference puts it under. */
  readonly group?: string;
  /** Every character holds it without listing it: it is a rule of the game. */
  readonly everyone?: boolean;
  readonly modifiers?: readonly AbilityModifier[];
  readonly reactions?: readonly Reaction[];
  readonly hooks?: readonly Hook[];
  /** The `learned` moves that its holder can make. */
  readonly grants?: readonly string[];
  /** Amounts added to its holder's read-only numbers, such as `{ momentumMax: 1 }`. */
  readonly adjusts?: { readonly [field: string]: number };
  readonly credit?: Credit;
}
