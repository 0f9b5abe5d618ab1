import type { Value } from '../core/json.js';
import type { RollChange } from '../dice/changes.js';
import type { Modifier } from '../dice/faces.js';
import type { Hook } from '../format/ability.js';
import type { Needs, Param } from '../format/questions.js';
import type { Outcomes, Step } from '../format/steps.js';
import type { FirstResult } from './events.js';

/** The format of states, paused moves, packs and saves that this release writes. */
export const FORMAT = 1;

/** The rest of a paused move, as plain JSON. It holds its own remaining steps, and no state. Store it whole. */
export type Pending = {
  readonly format: number;
  readonly game: string;
  /** Prompt ids start with this. */
  readonly id: string;
  /** How many questions have been answered. */
  readonly asked: number;
  /** The move that was started comes first, and the innermost knock-on last. Their shape is private to the engine. */
  readonly frames: readonly Readonly<Frame>[];
};

/** Steps in progress, with their variables: a move's own, or those of an operation, hook, reaction or table row. */
export interface Frame {
  readonly move: string;
  /** Whose steps these are. Prompt keys start with it. */
  readonly source: string;
  /** A move's own frame has this; a `stop` ends everything down to it. */
  readonly called?: true;
  readonly actor: string;
  vars: Record<string, Value>;
  steps: (string | Step | GatherStep | HookStep)[];
  /** Modifiers waiting for this move's first roll. */
  modifiers?: readonly Modifier[];
  /** The calling step's outcome blocks, waiting for that same roll. */
  riders?: Outcomes;
  roll?: OpenRoll;
  /** The picks so far of a vote in progress. */
  votes?: readonly { readonly by: string; readonly pick: readonly string[] }[];
}

/** A parameter still to be settled. One that was `given` could not be checked before an earlier one was known. */
export type OpenParam = Param & { readonly as: string; readonly given?: true };

/** The first step of a move: settles its remaining parameters, then checks its needs. */
export interface GatherStep {
  readonly gather: readonly OpenParam[];
  readonly needs?: Needs;
}

/** A roll that has not settled: its raw dice and a list of changes. The outcome is always derived. */
export interface OpenRoll {
  readonly using: string;
  readonly critical: boolean;
  stage: 'before' | 'dice' | 'after';
  /** The stat that a reaction swapped in. */
  stat?: string;
  /** Modifiers from the request and from reactions. */
  extra: readonly Modifier[];
  /** All modifiers. They are collected afresh until the dice fall. */
  modifiers: readonly Modifier[];
  dice: readonly number[];
  changes: readonly RollChange[];
  first?: FirstResult;
  /** The reaction options taken, once for each use. */
  taken: readonly string[];
  /** Who has passed since the roll last changed. */
  passed: readonly string[];
}

/** An ability's hook, waiting for its turn among a move's steps. */
export interface HookStep {
  readonly hook: Hook;
  /** The ability's id. */
  readonly source: string;
  readonly holder: string;
}
