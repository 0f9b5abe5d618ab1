import { memo } from '../../core/memo.js';
import type { State } from '../../core/sheets.js';
import type { Expression } from '../../format/expressions.js';
import type { AnyRules } from '../rules.js';
import { isTrue } from './expression.js';
import { newFrame, newRun } from './run.js';
import { Scope } from './scope.js';

/** Conditions are worked out whenever a sheet is read, so each has a small budget of its own. */
const CONDITION_BUDGET = 5000;

/** A condition sees no conditional ability, or one that read what its own ability adjusts would never end. */
const unconditional = memo(({ meets: _, ...rules }: AnyRules): AnyRules => rules);

/** Whether an ability's condition holds of a sheet, outside any move. */
export function meets(rules: AnyRules, state: State, id: string, condition: Expression): boolean {
  const run = newRun(unconditional(rules), state, '', { budget: { left: CONDITION_BUDGET } });
  return isTrue(new Scope(run, newFrame('', '', id, {}, [])), condition);
}
