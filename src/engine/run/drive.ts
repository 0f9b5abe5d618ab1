import { RulesError } from '../../core/errors.js';
import type { OperationStep } from '../../format/steps.js';
import { FORMAT, type Frame } from '../pending.js';
import { GM, kindOf } from '../sheets/sheets.js';
import { askStep } from '../steps/ask.js';
import { chooseStep } from '../steps/choose.js';
import { eachStep, ifStep, letStep, noteStep, stopStep } from '../steps/flow.js';
import { gatherStep } from '../steps/gather.js';
import { moveStep } from '../steps/move.js';
import { operationStep } from '../steps/operation.js';
import { rollStep } from '../steps/roll.js';
import { diceStep, tableStep } from '../steps/table.js';
import type { Turn } from '../turn.js';
import { runHook } from './hooks.js';
import { type Run, refuseEndless } from './run.js';
import { Scope } from './scope.js';

/** A step is known by having one of these keys. Any other step is an operation. */
export const STEPS = new Map<string, (scope: Scope, step: never) => void>([
  ['roll', rollStep],
  ['dice', diceStep],
  ['choose', chooseStep],
  ['ask', askStep],
  ['table', tableStep],
  ['move', moveStep],
  ['if', ifStep],
  ['each', eachStep],
  ['note', noteStep],
  ['let', letStep],
  ['stop', stopStep],
  ['gather', gatherStep],
  ['hook', runHook],
]);

const MAX_STEPS = 100_000;

/** Runs steps until the move is over or has a question. */
export function drive(run: Run, resumed = false): Exclude<Turn, { status: 'rejected' }> {
  const { frames, events } = run;
  for (let count = 0; frames.length && !run.prompt; count++) {
    const frame = frames[frames.length - 1] as Frame;
    if (count > MAX_STEPS) refuseEndless(frame.move);
    const step = frame.steps.shift();
    const { reply } = run;
    if (step === undefined || (frame.actor !== GM && !kindOf(run.state, frame.actor))) frames.pop();
    else tryStep(new Scope(run, frame), typeof step === 'string' ? { note: step } : step);
    // A question that no longer needs asking takes its id and its reply with it.
    if (resumed && count === 0 && !run.prompt && run.reply === reply) run.asked++;
    run.reply = undefined;
  }
  const { state, prompt, id, asked } = run;
  if (!prompt) return { status: 'done', state, events };
  return {
    status: 'paused',
    state,
    events,
    prompt,
    pending: { format: FORMAT, game: run.rules.id, id, asked, frames },
  };
}

/** Someone may leave while a move is paused. A step that needed them is skipped, so that the move can still end. */
function tryStep(scope: Scope, step: object): void {
  const { run, frame } = scope;
  const depth = run.frames.length;
  try {
    runStep(scope, step);
  } catch (error) {
    if (!(error instanceof RulesError && error.code === 'unknown-id')) throw error;
    run.frames.length = depth;
    delete frame.roll;
    run.events.push({
      type: 'skipped',
      move: frame.move,
      text: 'Someone or something that this needs is not in the game.',
    });
  }
}

function runStep(scope: Scope, step: object): void {
  for (const key in step) {
    const handler = STEPS.get(key);
    if (handler) {
      handler(scope, step as never);
      return;
    }
  }
  operationStep(scope, step as OperationStep);
}
