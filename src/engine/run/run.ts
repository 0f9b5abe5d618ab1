import { refuse } from '../../core/errors.js';
import { copy, isList, type Value } from '../../core/json.js';
import type { State } from '../../core/sheets.js';
import type { Block } from '../../format/steps.js';
import type { GameEvent } from '../events.js';
import type { Frame } from '../pending.js';
import type { AnyRules } from '../rules.js';
import type { Prompt, Reply } from '../turn.js';

/** Supplies faces, so that a move need not pause for them. Returning nothing leaves the question open. */
export type Roller = (sides: readonly number[]) => readonly number[] | undefined;

/** The working copy of a move during one call. It owns its frames and events, and nothing outside the call sees it. */
export interface Run {
  readonly rules: AnyRules;
  state: State;
  readonly events: GameEvent[];
  readonly frames: Frame[];
  readonly id: string;
  asked: number;
  /** The reply that the first step has yet to take. */
  reply: Reply | undefined;
  /** The question that has paused the run. */
  prompt: Prompt | undefined;
  readonly roller: Roller | undefined;
}

const MAX_DEPTH = 100;

export function newRun(rules: AnyRules, state: State, id: string, roller?: Roller): Run {
  return { rules, state, events: [], frames: [], id, asked: 0, reply: undefined, prompt: undefined, roller };
}

/** Steps are only ever read, so they are shared. A roll ends up in events, which must hold no part of an Immer draft. */
export function workingCopy(stored: Frame): Frame {
  const frame = { ...stored };
  frame.vars = { ...stored.vars };
  frame.steps = stored.steps.slice();
  if (stored.roll) frame.roll = copy(stored.roll);
  if (stored.modifiers) frame.modifiers = copy(stored.modifiers);
  return frame;
}

export function refuseEndless(move: string): never {
  return refuse(
    'endless-move',
    `The move "${move}" never ends. Check whether it calls itself, or rolls its own table, without a way out.`,
  );
}

/** Has a block run next in this frame. */
export function doNext(frame: Frame, block: Block | undefined): void {
  if (isList(block)) frame.steps = [...block, ...frame.steps];
  else if (block) frame.steps.unshift(block);
}

/** Has an unfinished step run again: when its reply comes, or when the frames above it are done. */
export function again(frame: Frame, step: Frame['steps'][number]): void {
  frame.steps.unshift(step);
}

export function pushFrame(run: Run, frame: Frame): void {
  if (run.frames.push(frame) > MAX_DEPTH) refuseEndless(frame.move);
}

/** Has a block run next, as part of the same move, with variables of its own. */
export function branch(
  run: Run,
  move: string,
  source: string,
  actor: string,
  vars: Record<string, Value>,
  block: Block,
): void {
  pushFrame(run, { move, source, actor, vars, steps: isList(block) ? [...block] : [block] });
}
