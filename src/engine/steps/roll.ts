import { listOf } from '../../core/json.js';
import { phrase } from '../../core/phrase.js';
import type { Outcome } from '../../dice/faces.js';
import type { Outcomes, RollStep, Step } from '../../format/steps.js';
import type { RollEvent } from '../events.js';
import { summaryOf } from '../memo.js';
import type { Frame, OpenRoll } from '../pending.js';
import { hooksOn } from '../run/hooks.js';
import { collectModifiers, moveName, spendForward } from '../run/modifiers.js';
import { rollKind, rollOf, shownRoll } from '../run/open-roll.js';
import { askDice } from '../run/questions.js';
import { reactionWindow } from '../run/reactions.js';
import { again, branch } from '../run/run.js';
import type { Scope } from '../run/scope.js';

/** The blocks that each outcome runs, in order. */
const BLOCKS = {
  miss: ['miss'],
  'weak-hit': ['hit', 'weak-hit'],
  'strong-hit': ['hit', 'strong-hit'],
  critical: ['hit', 'strong-hit', 'critical'],
} as const satisfies Record<Outcome, readonly (keyof Outcomes)[]>;

/** A roll goes through a window for reactions, the dice, and a second window. Only then does any outcome apply. */
export function rollStep(scope: Scope, step: RollStep): void {
  const { frame } = scope;
  frame.roll ??= openRoll(scope, step);
  if (advance(scope, step)) settle(scope, step);
  else again(frame, step);
}

function openRoll({ rules, frame }: Scope, step: RollStep): OpenRoll {
  const extra = frame.modifiers ?? [];
  if (frame.modifiers) delete frame.modifiers;
  const using = step.using ?? summaryOf(rules).usualRoll;
  const critical = step.critical !== undefined;
  return { using, critical, stage: 'before', extra, modifiers: [], dice: [], changes: [], taken: [], passed: [] };
}

/** Takes the roll as far as it can go. Returns whether it is ready to settle. */
function advance(scope: Scope, step: RollStep): boolean {
  const roll = rollOf(scope);
  if (roll.stage !== 'after') {
    roll.modifiers = collectModifiers(scope, step);
    if (roll.stage === 'before' && !reactionWindow(scope, 'before')) return false;
    roll.stage = 'dice';
    const dice = askDice(scope, rollKind(scope).sides(roll.modifiers), () => ({
      key: `${scope.frame.source}/roll`,
      text: phrase('Roll {move}.', { move: phrase(moveName(scope)) }),
      roll: shownRoll(scope),
    }));
    if (!dice) return false;
    roll.stage = 'after';
    roll.dice = dice;
    roll.passed = [];
    spendForward(scope);
  }
  return reactionWindow(scope, 'after');
}

function settle(scope: Scope, step: RollStep): void {
  const { run, frame } = scope;
  const { changes, first } = rollOf(scope);
  let event = Object.assign(shownRoll(scope), { type: 'roll', changes }, first && { first }) as RollEvent;
  const ruling = run.host.overrule?.(event);
  if (ruling && ruling !== event.outcome) event = { ...event, outcome: ruling, overruled: event.outcome };
  const { outcome } = event;
  run.events.push(event);
  // The dice are forgotten here, so that moves which differ only in them are equal, and odds can merge them.
  delete frame.roll;
  frame.vars.outcome = outcome;
  frame.vars.match = event.match ?? false;
  if (step.as) frame.vars[step.as] = event.total;

  if (outcome === 'miss' && !step.miss) run.events.push({ type: 'gm-move', move: frame.move, actor: frame.actor });
  frame.steps = [
    ...hooksOn(scope, ['roll']),
    ...stepsFor(step, outcome),
    ...hooksOn(scope, BLOCKS[outcome]),
    ...frame.steps,
  ];
  if (frame.riders) {
    const { move, source, actor, vars } = run.frames.at(-2) as Frame;
    branch(run, move, source, actor, { ...vars, outcome }, stepsFor(frame.riders, outcome));
    delete frame.riders;
  }
}

function stepsFor(outcomes: Outcomes, outcome: Outcome): (string | Step)[] {
  const steps: (string | Step)[] = [];
  for (const band of BLOCKS[outcome]) for (const step of listOf<string | Step>(outcomes[band])) steps.push(step);
  return steps;
}
