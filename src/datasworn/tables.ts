import { attempt } from '../core/errors.js';
import { parseNotation, totalsOf } from '../dice/notation.js';
import type { Range } from '../dice/table.js';
import type { Row, Table } from '../format/move.js';
import type { Step } from '../format/steps.js';
import { partsOf, stepsFor, type TableNames } from './links.js';
import { creditOf, type Item, type Reading, warn } from './reading.js';
import type { Source, TableData, TruthData } from './schema.js';
import { idGiver, plain } from './words.js';

/** A setting truth is a table of its options. An option's own table follows from it. */
export function tablesOfTruth({ data: { options, ...truth }, path, group }: Item<TruthData>): Item<TableData>[] {
  const idAt = (index: number) => `${truth._id}/${index + 1}`;
  const rows = options.map(({ min, max, summary, description, table }, index) => ({
    min,
    max,
    text: [summary, description].filter(Boolean).join(' '),
    oracle_rolls: table ? [{ oracle: idAt(index), auto: true, number_of_rolls: 1 }] : [],
  }));
  const details = options.flatMap(({ table }, index) => {
    const data = table && { ...truth, ...table, _id: idAt(index), name: `${truth.name} ${index + 1}` };
    return data ? [{ data, path: [...path, 'options', index, 'table'], group }] : [];
  });
  return [{ data: { ...truth, rows }, path, group }, ...details];
}

export function convertTables(
  reading: Reading,
  items: readonly Item<TableData>[],
  source: Source,
): { tables: Table[]; names: TableNames } {
  const giveId = idGiver();
  const kept = items
    .filter((item) => isRollable(reading, item))
    .map((item) => ({
      ...item,
      id: giveId(item.data._id.replace(/^[^/]*\/(oracles\/)?/, '')),
      // Many tables are called Name or Feature, and one menu lists them all.
      name: item.group === item.data.name ? item.group : `${item.group}: ${item.data.name}`,
    }));
  const names = new Map(kept.map(({ data, id, name }) => [data._id, { id, name }]));
  const tables = kept.map(({ data, path, id, name }): Table => {
    const twist: Step[] = data.match ? [{ if: '$match', then: { note: plain(data.match.text), event: 'twist' } }] : [];
    const rows = data.rows.flatMap((row, index): Row[] => {
      if (!hasRange(row)) return [];
      const links = row.oracle_rolls.flatMap((link, at) =>
        stepsFor(reading, link, names, data._id, [...path, 'rows', index, 'oracle_rolls', at]),
      );
      const parts = partsOf(reading, row.template?.text, names, data._id, [...path, 'rows', index, 'template']);
      const steps = [...twist, ...(parts ?? links)];
      const text = plain([row.text, row.text2, row.text3].filter(Boolean).join(' — '));
      return [{ min: row.min, max: row.max, text, ...(steps.length && { do: steps }) }];
    });
    const left = data.rows.length - rows.length;
    if (left)
      warn(
        reading,
        'skipped-row',
        [...path, 'rows'],
        `${name} has rows that no roll lands on. They are left out (${left}).`,
      );
    return { id, name, dice: data.dice, rows, credit: creditOf(data._source ?? source) };
  });
  return { tables, names };
}

function hasRange<R extends TableData['rows'][number]>(row: R): row is R & Range {
  return typeof row.min === 'number' && typeof row.max === 'number';
}

/** Whether every total of the dice lands on exactly one row. */
function isRollable(reading: Reading, { data, path }: Item<TableData>): boolean {
  const skip = (why: string) => Boolean(warn(reading, 'skipped-table', path, `${data.name} is left out. ${why}`));
  const dice = attempt(() =>
    parseNotation(data.dice.replace(/^d66/, data.rows.some(({ min }) => min === 1) ? '1d66' : 'd66')),
  );
  if (!dice.ok) return skip(`${dice.issues[0]?.message}`);
  const totals = totalsOf(dice.value);
  const rows = data.rows.filter(hasRange).sort((a, b) => a.min - b.min);
  const firstFrom = (least: number) => Math.max(least, totals.find(({ max }) => max >= least)?.min ?? Infinity);
  const startsInTurn = ({ min, max }: Range, at: number) => {
    const next = (rows[at - 1]?.max ?? -Infinity) + 1;
    return min <= max && min >= next && firstFrom(min) === firstFrom(next);
  };
  const isWhole = rows[0]?.min === totals[0]?.min && rows.at(-1)?.max === totals.at(-1)?.max;
  if (isWhole && rows.every(startsInTurn)) return true;
  return skip(`Its rows do not cover each total of ${data.dice} exactly once.`);
}
