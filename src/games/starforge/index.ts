/**
 * The Ironsworn: Starforge playtest: its rules, its scenario, and each rule as a reducer.
 *
 * @module starmoves/starforge
 */

export {
  clearProgress,
  markProgress,
  type ProgressTrack,
  progressScore,
  type Rank,
  raiseRank,
  rankLevel,
  reduceRank,
} from '../../ironsworn/progress.js';
export { rockstorm, sampleGame } from './content/scenarios.js';
export { sampleTalents } from './content/talents.js';
export { clearDebility, type Debility, markDebility } from './reducers/debilities.js';
export { gainHealth, gainSpirit, sufferHarm, sufferStress } from './reducers/harm.js';
export { enterFight, leaveFight, settleInitiative, turnTide } from './reducers/initiative.js';
export {
  burnMomentum,
  gainMomentum,
  loseMomentum,
  momentumMax,
  momentumReset,
  resetMomentum,
  setbackFrom,
} from './reducers/momentum.js';
export {
  beginTraversal,
  type Cover,
  enterBadSpot,
  type Position,
  positionValue,
  setCover,
  takePosition,
} from './reducers/position.js';
export { gainSupply, loseSupply } from './reducers/supply.js';
export { damageVehicle, repairVehicle } from './reducers/vehicle.js';
export { forsakeVow, fulfillVow, recommit, swearVow } from './reducers/vows.js';
export { type Starforge, starforge } from './rules.js';
export type { Character, Crew, Foe, Vehicle, Vow } from './state.js';
