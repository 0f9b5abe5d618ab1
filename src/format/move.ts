import type { Flat } from '../core/fields.js';
import type { Range } from '../dice/table.js';
import type { Block, Needs, Param, RollStep, Template } from './steps.js';

/** Where something came from, and on what terms. */
export interface Credit {
  readonly title?: string;
  readonly authors?: readonly string[];
  readonly license?: string;
  readonly url?: string;
}

/** A move's parameters, in the order they are asked for. Those named `target` and `ship` are filled from the request's. */
export type Params = { readonly [name: string]: Param };

/** A move, as JSON. It gathers its `params`, does `do`, rolls, does the outcome, then does `after`. */
export interface Move extends Partial<RollStep> {
  readonly id: string;
  readonly name: string;
  /** When the move is made. */
  readonly trigger: string;
  /** Further rules or advice, for people. */
  readonly text?: string;
  /** The heading that a menu or a reference puts it under. */
  readonly group?: string;
  /** Who may start it, if not any character. Only other moves start a `chain` move. */
  readonly by?: 'gm' | 'anyone' | 'chain';
  /** Only a character who holds an ability of the same id, or one that grants it, can make it. */
  readonly learned?: boolean;
  /** Each character can make it once in this span. */
  readonly once?: 'scene' | 'session';
  /** Wherever a list of `moves` is asked for, a tag stands for every move that has it. */
  readonly tags?: readonly string[];
  readonly params?: Params;
  readonly needs?: Needs;
  readonly do?: Block;
  readonly after?: Block;
  readonly credit?: Credit;
}

/** One row of a table. */
export interface Row extends Range {
  readonly id?: string;
  readonly text: Template;
  readonly do?: Block;
}

/** A table to roll on. */
export interface Table {
  readonly id: string;
  readonly name: string;
  /** Dice notation, such as `d100` or `2d6`. */
  readonly dice: string;
  /** Only moves roll on a `chain` table. Anyone can roll on the others, through `roll-table`. */
  readonly by?: 'chain';
  readonly rows: readonly Row[];
  readonly credit?: Credit;
}

/** A move that the compiler knows the id and arguments of. */
export interface TypedMove<Id extends string = string, Args = unknown> extends Move {
  readonly id: Id;
  /** Never set: it only carries the type of the arguments. */
  readonly args?: Args;
}

type IdOf<Option> = Option extends { id: infer Id } ? Id : Option;
type PickOf<P> = P extends { from: unknown } ? string : P extends { options: readonly (infer O)[] } ? IdOf<O> : string;
type ArgOf<P> = P extends { type: 'number' }
  ? number
  : P extends { type: 'flag' }
    ? boolean
    : P extends { type: 'text' }
      ? string
      : P extends { count: infer Count }
        ? Count extends 1
          ? PickOf<P>
          : readonly PickOf<P>[]
        : PickOf<P>;

/** The `args` that a request may give for these parameters. */
export type ArgsOf<P> = [Exclude<keyof P, 'target' | 'ship'>] extends [never]
  ? Record<string, never>
  : Flat<{ readonly [Name in Exclude<keyof P, 'target' | 'ship'>]?: ArgOf<P[Name]> }>;

/** A flat map from each move's id to its arguments. */
export type MovesOf<Moves extends readonly { readonly id: string; readonly args?: unknown }[]> = {
  readonly [M in Moves[number] as M['id']]: NonNullable<M['args']>;
};

/** Returns the move unchanged, and keeps of its type only the id and the arguments. */
export function move<const Id extends string, const P extends Params = Record<never, never>>(
  definition: Omit<Move, 'id' | 'params'> & { readonly id: Id; readonly params?: P },
): TypedMove<Id, ArgsOf<P>> {
  return definition;
}
