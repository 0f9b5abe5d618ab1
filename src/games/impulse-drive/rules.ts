import type { OperationsOf } from '../../engine/context.js';
import { type CommonMoves, defineRules } from '../../engine/define-rules.js';
import type { Rules } from '../../engine/rules.js';
import type { MovesOf } from '../../format/move.js';
import { pbtaOperations } from '../../pbta/operations.js';
import { roll2d6 } from '../../pbta/roll.js';
import { abilities } from './content/abilities.js';
import { catalogs } from './content/catalogs/index.js';
import { tables } from './content/tables.js';
import { aboardMoves } from './moves/aboard.js';
import { attackMoves } from './moves/attacks.js';
import { basicMoves } from './moves/basic.js';
import { buildingMoves } from './moves/building.js';
import { crewMoves } from './moves/crew.js';
import { gearMoves } from './moves/gear.js';
import { harmMoves } from './moves/harm.js';
import { moneyMoves } from './moves/money.js';
import { portMoves } from './moves/port.js';
import { shipMoves } from './moves/ship.js';
import { socialMoves } from './moves/social.js';
import { tableMoves } from './moves/table.js';
import { spoutTechnobabble } from './moves/technobabble.js';
import { travelMoves } from './moves/travel.js';
import { aboardOperations, aboardQueries } from './operations/aboard.js';
import { advanceOperations, advanceQueries } from './operations/advances.js';
import { archetypeOperations, archetypeQueries } from './operations/archetype-moves.js';
import { attackOperations, attackQueries } from './operations/attacks.js';
import { buildingOperations, buildingQueries } from './operations/building.js';
import { damageOperations, damageQueries } from './operations/damage.js';
import { foibleOperations, foibleQueries } from './operations/foibles.js';
import { gearOperations, gearQueries } from './operations/gear.js';
import { gunneryOperations, gunneryQueries } from './operations/gunnery.js';
import { harmOperations, harmQueries } from './operations/harm.js';
import { healingOperations, healingQueries } from './operations/healing.js';
import { modifierOperations, modifierQueries } from './operations/modifiers.js';
import { moneyOperations, moneyQueries } from './operations/money.js';
import { portOperations, portQueries } from './operations/port.js';
import { reputationOperations } from './operations/reputation.js';
import { systemOperations, systemQueries } from './operations/systems.js';
import { targetQueries } from './operations/targets.js';
import { spout } from './operations/technobabble.js';
import { voyageOperations, voyageQueries } from './operations/voyage.js';
import { readyGearOf } from './reducers/crew/gear.js';
import { harmOf, isDead } from './reducers/crew/harm.js';
import { isDefeated } from './reducers/crew/weapon-harm.js';
import { settings } from './reducers/settings.js';
import { slotsOf } from './reducers/ship/cargo.js';
import { isAtMercy, isBlownUp } from './reducers/ship/damage.js';
import { interestOf } from './reducers/ship/money.js';
import { fuelMax, workingSystems } from './reducers/ship/systems.js';
import { fields, type ImpulseDriveSheets, STATS } from './state.js';

const moves = [
  ...attackMoves,
  ...basicMoves,
  ...socialMoves,
  spoutTechnobabble,
  ...harmMoves,
  ...crewMoves,
  ...gearMoves,
  ...shipMoves,
  ...travelMoves,
  ...portMoves,
  ...moneyMoves,
  ...aboardMoves,
  ...buildingMoves,
  ...tableMoves,
];

const operations = {
  ...pbtaOperations,
  ...harmOperations,
  ...healingOperations,
  ...advanceOperations,
  ...archetypeOperations,
  ...foibleOperations,
  ...modifierOperations,
  ...gearOperations,
  ...attackOperations,
  ...damageOperations,
  ...systemOperations,
  ...gunneryOperations,
  ...voyageOperations,
  ...portOperations,
  ...moneyOperations,
  ...reputationOperations,
  ...aboardOperations,
  ...buildingOperations,
  spout,
};

/** Impulse Drive's sheets and moves, for types such as `State<ImpulseDrive>`. */
export interface ImpulseDrive extends ImpulseDriveSheets {
  readonly moves: MovesOf<typeof moves> & CommonMoves;
  readonly operations: OperationsOf<typeof operations>;
}

const abilitiesFrom = (things: readonly { readonly ability?: string }[]) =>
  things.flatMap(({ ability }) => ability ?? []);

/**
 * The rules of Impulse Drive.
 *
 * @example
 * ```ts
 * import { start } from 'starmoves';
 * import { impulseDrive, sampleGame } from 'starmoves/impulse-drive';
 *
 * const turn = start(impulseDrive, sampleGame(), { move: 'hyperspace-drive', actor: 'vesna', args: { distance: 'local' } });
 * if (turn.status === 'paused') console.log(turn.prompt.text); // Roll Hyperspace Drive.
 * ```
 */
export const impulseDrive: Rules<ImpulseDrive> = defineRules<ImpulseDrive>({
  id: 'impulse-drive',
  name: 'Impulse Drive',
  credit: { title: 'Impulse Drive', authors: ['Adrian Thoen'], license: 'CC BY-SA 3.0' },
  fields,
  stats: STATS,
  moves,
  tables,
  abilities,
  catalogs,
  settings,
  rolls: { '2d6': roll2d6 },
  operations,
  queries: {
    ...harmQueries,
    ...healingQueries,
    ...advanceQueries,
    ...archetypeQueries,
    ...foibleQueries,
    ...modifierQueries,
    ...targetQueries,
    ...gearQueries,
    ...attackQueries,
    ...damageQueries,
    ...systemQueries,
    ...gunneryQueries,
    ...voyageQueries,
    ...portQueries,
    ...moneyQueries,
    ...aboardQueries,
    ...buildingQueries,
  },
  derived: {
    character: { harm: harmOf },
    ship: {
      fuelMax,
      atMercy: isAtMercy,
      blownUp: isBlownUp,
      interest: interestOf,
      cargoSlots: (ship, rules) => slotsOf(ship, false, rules),
      hiddenSlots: (ship, rules) => slotsOf(ship, true, rules),
    },
    foe: { defeated: isDefeated },
  },
  holds: {
    character: (character, rules) => [
      ...character.archetypeMoves.map(({ id }) => id),
      ...abilitiesFrom(readyGearOf(character, rules)),
    ],
    ship: (ship, rules) => abilitiesFrom(workingSystems(ship, rules)),
  },
  commands: (state, _, ship) => !state.ships[ship]?.enemy,
  gone: (character) => (isDead(character) ? 'is dead' : undefined),
  unable({ knockedOut, inCryo, archetypeMoves }, move) {
    if (knockedOut || inCryo) return knockedOut ? 'is knocked out' : 'is in a cryo pod';
    return move && archetypeMoves.some(({ id, discharged }) => discharged && id === move.id)
      ? `must recharge ${move.name}`
      : undefined;
  },
});
