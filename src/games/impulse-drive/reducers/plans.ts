import { oneOf } from '../../../core/checks.js';
import { asRecord, conformRecord } from '../../../core/conform.js';
import { quote, refuse } from '../../../core/errors.js';
import type { Fields } from '../../../core/fields.js';

/** Returns a plan that holds only what the rules let players decide at creation. Any other key is refused. */
export function planOf<Plan>(plan: Plan, scalars: readonly (keyof Plan & string)[], lists: typeof scalars): Plan {
  for (const [key, value] of Object.entries(asRecord(plan, ['plan']))) {
    const isList = lists.includes(oneOf(key, [...scalars, ...lists], 'field', [key]));
    if (isList && value !== undefined && !Array.isArray(value)) {
      refuse('wrong-type', `${key} must be a list, not ${quote(value)}.`, [key]);
    }
  }
  return plan;
}

/** A new sheet, with defaults for what is not given. */
export function sheetOf(described: Fields, given: object): unknown {
  const stored = Object.entries(described).filter(([, { readOnly }]) => !readOnly);
  return conformRecord(Object.fromEntries(stored), given, []);
}

/** Scores as a stat array, lowest first: `-1, 0, 3`. */
export function arrayOf(scores: readonly number[]): string {
  return [...scores].sort((a, b) => a - b).join(', ');
}
