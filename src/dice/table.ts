import { whole } from '../core/checks.js';
import { refuse } from '../core/errors.js';

/** The totals, both ends included, that land on one row of a table. */
export type Range = { readonly min: number; readonly max: number };

/** Finds the row that a total lands on. `match` is true for 11, 22 … 99 and 100, the doubles of a d100. */
export function judgeTable<Row extends Range>(total: number, rows: readonly Row[]): { row: Row; match: boolean } {
  whole(total, 'total', -Infinity);
  const row =
    rows.find(({ min, max }) => total >= min && total <= max) ??
    refuse('no-row', `No row of this table covers ${total}.`, ['total']);
  return { row, match: total === 100 || (total > 0 && total < 100 && total % 11 === 0) };
}
