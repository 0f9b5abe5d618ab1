import { whyNot } from '../../core/errors.js';
import { listOf } from '../../core/json.js';
import type { Text } from '../../core/phrase.js';
import type { Need, Needs } from '../../format/questions.js';
import { applyOperation } from '../steps/operation.js';
import { isTrue, NOT_YET } from './expression.js';
import { workingCopy } from './run.js';
import { Scope } from './scope.js';
import { fill } from './templates.js';

/** The reason of the first need that fails. One that depends on a parameter yet to be asked for is put in `undecided`. */
export function unmetNeed(scope: Scope, needs: Needs | undefined, undecided?: Need[]): Text | undefined {
  for (const need of listOf(needs)) {
    const reason = ifKnown(() => reasonFor(scope, need) ?? null);
    if (reason) return reason;
    if (reason === undefined) undecided?.push(need);
  }
  return undefined;
}

function reasonFor(scope: Scope, need: Need): Text | undefined {
  if ('that' in need) return isTrue(scope, need.that) ? undefined : fill(scope, need.else);
  const trial = { ...scope.run, judged: undefined, events: [], frames: scope.run.frames.map(workingCopy) };
  return whyNot(() => applyOperation(new Scope(trial, { ...scope.frame }, scope.actor, scope.waiting), need.can));
}

/** The result of `work`, or nothing if it depends on a parameter yet to be asked for. */
export function ifKnown<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error === NOT_YET) return undefined;
    throw error;
  }
}
