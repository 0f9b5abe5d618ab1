import type { OperationsOf } from '../../engine/context.js';
import { type CommonMoves, defineRules } from '../../engine/define-rules.js';
import type { Rules } from '../../engine/rules.js';
import type { MovesOf } from '../../format/move.js';
import { progressScore } from '../../ironsworn/progress.js';
import { actionRoll, progressRoll } from '../../ironsworn/rolls.js';
import { abilities } from './content/abilities.js';
import { tables } from './content/tables.js';
import { adventureMoves } from './moves/adventure.js';
import { brinkMoves } from './moves/brink.js';
import { combatMoves } from './moves/combat.js';
import { endureMoves } from './moves/endure.js';
import { fateMoves } from './moves/fate.js';
import { frayMoves } from './moves/fray.js';
import { questMoves } from './moves/quest.js';
import { respiteMoves } from './moves/respite.js';
import { runningOutMoves } from './moves/running-out.js';
import { vehicleMoves } from './moves/vehicle.js';
import { fightOperations, fightQueries } from './operations/fight.js';
import { positionOperations, positionQueries } from './operations/position.js';
import { trackOperations, trackQueries } from './operations/tracks.js';
import { vowOperations, vowQueries } from './operations/vows.js';
import { weaponQueries } from './operations/weapons.js';
import { momentumMax, momentumReset } from './reducers/momentum.js';
import { fields, STATS, type StarforgeSheets } from './state.js';

const moves = [
  ...adventureMoves,
  ...frayMoves,
  ...combatMoves,
  ...endureMoves,
  ...brinkMoves,
  ...vehicleMoves,
  ...runningOutMoves,
  ...questMoves,
  ...fateMoves,
  ...respiteMoves,
];

const operations = { ...trackOperations, ...fightOperations, ...positionOperations, ...vowOperations };

/** Starforge's sheets and moves, for types such as `State<Starforge>`. */
export interface Starforge extends StarforgeSheets {
  readonly moves: MovesOf<typeof moves> & CommonMoves;
  readonly operations: OperationsOf<typeof operations>;
}

/**
 * The rules of the Ironsworn: Starforge playtest.
 *
 * @example
 * ```ts
 * import { start } from 'starmoves';
 * import { rockstorm, starforge } from 'starmoves/starforge';
 *
 * const turn = start(starforge, rockstorm(), { move: 'enter-the-fray', actor: 'kira' });
 * ```
 */
export const starforge: Rules<Starforge> = defineRules<Starforge>({
  id: 'starforge',
  name: 'Ironsworn: Starforge',
  credit: { title: 'Ironsworn: Starforge, the Pew-Pew playtest kit', authors: ['Shawn Tomkin'] },
  fields,
  stats: STATS,
  moves,
  tables,
  abilities,
  rolls: { action: actionRoll('beats'), progress: progressRoll },
  operations,
  queries: { ...trackQueries, ...fightQueries, ...positionQueries, ...weaponQueries, ...vowQueries },
  derived: { character: { momentumMax, momentumReset }, foe: { progress: progressScore } },
  gone: ({ dead, lost }) => (dead ? 'is dead' : lost ? 'is lost' : undefined),
  unable: ({ unconscious }, move) => (unconscious && !move?.tags?.includes('passive') ? 'is unconscious' : undefined),
});
