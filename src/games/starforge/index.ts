/**
 * The Ironsworn: Starforge playtest: its rules, its scenario, and each rule as a reducer.
 *
 * @module starmoves/starforge
 */
export { clearDebility, type Debility, markDebility } from './debilities.js';
export { gainHealth, gainSpirit, sufferHarm, sufferStress } from './harm.js';
export { enterFight, leaveFight, settleInitiative, turnTide } from './initiative.js';
export {
  burnMomentum,
  gainMomentum,
  loseMomentum,
  momentumMax,
  momentumReset,
  resetMomentum,
  setbackFrom,
} from './momentum.js';
export {
  beginTraversal,
  type Cover,
  enterBadSpot,
  type Position,
  positionValue,
  setCover,
  takePosition,
} from './position.js';
export {
  clearProgress,
  markProgress,
  type ProgressTrack,
  progressScore,
  type Rank,
  raiseRank,
  rankLevel,
  reduceRank,
} from './progress.js';
export { type Starforge, starforge } from './rules.js';
export { rockstorm, sampleGame } from './scenarios.js';
export type { Character, Crew, Foe, Vehicle, Vow } from './state.js';
export { gainSupply, loseSupply } from './supply.js';
export { sampleTalents } from './talents.js';
export { damageVehicle, repairVehicle } from './vehicle.js';
export { forsakeVow, fulfillVow, recommit, swearVow } from './vows.js';
