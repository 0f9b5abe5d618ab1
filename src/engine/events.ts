import type { Value, Values } from '../core/json.js';
import type { Kind } from '../core/sheets.js';
import type { Judged } from '../dice/faces.js';
import type { RollChange } from './pending.js';
import type { RollSoFar } from './turn.js';

/** One stored field of one sheet took a new value. */
export type ChangeEvent = {
  readonly type: 'change';
  readonly id: string;
  readonly field: string;
  readonly from: Value;
  readonly to: Value;
};

/** A roll has settled: nobody can react to it any more. Action and progress rolls add what their judges show. */
export type RollEvent = RollSoFar &
  Judged & {
    readonly type: 'roll';
    /** What reactions did to the dice. `dice` shows the faces as they ended up. */
    readonly changes: readonly RollChange[];
  };

/** Something that happened. Later releases may add types, so ignore those you do not know, or pass them to `describeEvent`. */
export type GameEvent =
  | ChangeEvent
  | RollEvent
  | { readonly type: 'move'; readonly move: string; readonly actor: string; readonly target?: string }
  | {
      readonly type: 'choice';
      readonly by: string;
      readonly key: string;
      readonly text: string;
      readonly pick: readonly string[];
      readonly labels: readonly string[];
    }
  | {
      readonly type: 'answer';
      readonly by: string;
      readonly key: string;
      readonly text: string;
      readonly value: number | string;
    }
  | { readonly type: 'reaction'; readonly by: string; readonly reaction: string; readonly label: string }
  | {
      readonly type: 'dice';
      readonly actor: string;
      readonly text: string;
      readonly sides: readonly number[];
      readonly dice: readonly number[];
      readonly total: number;
    }
  | {
      readonly type: 'table';
      readonly actor: string;
      readonly table: string;
      readonly sides: readonly number[];
      readonly dice: readonly number[];
      readonly total: number;
      readonly match: boolean;
      readonly row: string;
      readonly text: string;
    }
  | { readonly type: 'note'; readonly actor: string; readonly text: string }
  /** A miss with no printed result: the game master says what happens. */
  | { readonly type: 'gm-move'; readonly move: string; readonly actor: string }
  /** A gain or loss ran past the end of a track. */
  | { readonly type: 'overflow'; readonly id: string; readonly field: string; readonly lost: number }
  /** Part of a move could not happen, such as a knock-on move for a character who has left. */
  | { readonly type: 'skipped'; readonly move: string; readonly text: string }
  | { readonly type: 'added'; readonly kind: Kind; readonly id: string; readonly sheet: Values }
  | { readonly type: 'removed'; readonly id: string; readonly name: string }
  /** A game's own event, such as `starforge:fight-over`. */
  | { readonly type: `${string}:${string}`; readonly text: string; readonly [detail: string]: Value };
