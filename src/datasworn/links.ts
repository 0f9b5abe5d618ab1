import type { Path } from '../core/errors.js';
import type { Table } from '../format/move.js';
import type { Step } from '../format/steps.js';
import { type Reading, warn } from './reading.js';
import type { Link } from './schema.js';
import { plain } from './words.js';

/** The pack's id and name of each table that was kept, by its Datasworn id. */
export type TableNames = ReadonlyMap<string, TableName>;

type TableName = Pick<Table, 'id' | 'name'>;

/** How often a repeated result is rolled again before it stands. A table may have too few rows to avoid one. */
const REROLLS = 10;

/** Lets the player roll on one of these tables, or on none. */
export function offerOf(tables: readonly TableName[]): Step {
  const options = tables.map(({ id, name }) => ({ id, label: plain(name), do: { table: id } }));
  return { choose: [0, 1], text: 'Roll on a table?', key: 'table', options, default: [] };
}

/** The further rolls that a row calls for. Those that Datasworn does not mark automatic are offered. */
export function stepsFor(reading: Reading, link: Link, names: TableNames, self: string, path: Path): Step[] {
  const table = names.get(link.oracle ?? self);
  // A link may name a collection, such as one with a table for each region.
  const columns = table ? [] : [...names].flatMap(([id, column]) => (id.startsWith(`${link.oracle}/`) ? column : []));
  if (columns.length && !link.dice && link.number_of_rolls === 1) return [offerOf(columns)];
  if (!table || link.dice) {
    const why = table ? `it uses other dice, ${link.dice}` : 'that table is not in the pack';
    warn(reading, 'skipped-link', path, `A further roll on ${link.oracle ?? self} is left out: ${why}.`);
    return [];
  }
  const steps: Step[] = [];
  const earlier: string[] = [];
  for (let count = 1; count <= link.number_of_rolls; count++) {
    const as = `result-${count}`;
    const roll = { table: table.id, ...(link.number_of_rolls > 1 && { as }) };
    const isRepeat = { includes: [[...earlier], `$${as}`] };
    steps.push(roll);
    if (count > 1 && link.duplicates === 'reroll') {
      const note = { note: 'That result is a repeat, so it is rolled again.', event: 'repeat' };
      steps.push({ each: REROLLS, do: { if: isRepeat, then: [note, roll] } });
    } else if (count > 1 && link.duplicates === 'make_it_worse') {
      steps.push({ if: isRepeat, then: { note: 'The same result twice: make it worse.', event: 'worse' } });
    }
    earlier.push(`$${as}`);
  }
  if (link.auto) return steps;
  return [
    { ask: `Go on to roll ${plain(table.name)}?`, as: 'follow', type: 'flag', default: true },
    { if: '$follow', then: steps },
  ];
}

/** A template, such as a faction's name, rolls each table that it names and reports the whole. */
export function partsOf(
  reading: Reading,
  template: string | null | undefined,
  names: TableNames,
  self: string,
  path: Path,
): Step[] | undefined {
  if (!template) return undefined;
  // Starforged's templates leave a collection out of the ids, so a table beside this one will do.
  const find = (id: string) =>
    names.get(id) ?? names.get(self.slice(0, self.lastIndexOf('/')) + id.slice(id.lastIndexOf('/')));
  // Splitting on a group leaves the ids at the odd places.
  const pieces = template.split(/\{\{text:([^{}]*)\}\}/);
  const rolls = pieces.flatMap((id, at) => (at % 2 ? { table: find(id)?.id ?? null, as: `part-${at}` } : []));
  if (rolls.some(({ table }) => !table)) {
    return warn(reading, 'skipped-link', path, 'A template is left out: it names a table that is not in the pack.');
  }
  const note = pieces.map((piece, at) => (at % 2 ? `{part-${at}}` : piece.replace(/[{}]/g, ''))).join('');
  return [...rolls, { note, event: 'composed' }];
}
