import type { PrintedCatalog } from '../../../../core/content.js';
import { byId } from '../../../../core/json.js';
import type { Template } from '../../../../core/phrase.js';
import { DISTANCES } from '../../reducers/names.js';
import type { Entries } from './shapes.js';

/** An FTL drive, from the days and fuel of each distance it can cover, nearest first. */
function ftl(id: string, name: Template, cost: number, table: [days: number, fuel: number][]): Entries['drives'] {
  const legs = Object.fromEntries(table.map(([days, fuel], row) => [DISTANCES[row], { days, fuel }]));
  return { id, name, cost, move: `${id}-drive`, ...legs };
}

// biome-ignore format: one drive's table to a line
const drives: Entries['drives'][] = [
  { id: 'impulse', name: 'Impulse Drive', cost: 0 },
  { ...ftl('drillspace', 'Drillspace Drive', 50_000, [[10, 2]]), worst: { extraDays: 1, timesFuel: 2 } },
  { ...ftl('subspace', 'Subspace Drive', 150_000, [[3, 1], [6, 2], [12, 4]]), worst: { timesDays: 2, timesFuel: 2 } },
  ftl('hyperspace', 'Hyperspace Drive', 200_000, [[2, 1], [4, 2], [8, 4], [12, 5]]),
  ftl('warpspace', 'Warpspace Drive', 100_000, [[1, 2], [2, 4], [3, 6], [5, 10], [10, 20]]),
];

export const DRIVES: PrintedCatalog<Entries['drives']> = { id: 'drives', noun: 'drive', entries: byId(drives) };
