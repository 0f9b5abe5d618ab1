/**
 * Ironsworn: Starforged: its moves, its asset cards, and its core rules as reducers.
 *
 * @module starmoves/starforged
 */

export { gainHealth, gainSpirit, sufferHarm, sufferStress } from '../../ironsworn/meters.js';
export { loseMomentum } from '../../ironsworn/momentum.js';
export {
  clearProgress,
  markProgress,
  type ProgressTrack,
  progressScore,
  type Rank,
  raiseRank,
  rankLevel,
} from '../../ironsworn/progress.js';
export { sampleGame } from './content/sample.js';
export {
  burnMomentum,
  clearImpact,
  gainMomentum,
  type Impact,
  markImpact,
  momentumMax,
  momentumReset,
} from './reducers/impacts.js';
export { type Legacy, legacyReward, legacyScore, markLegacy } from './reducers/legacy.js';
export { damageVehicle, gainIntegrity, gainSupply, loseSupply } from './reducers/meters.js';
export { fillClock, recommit } from './reducers/tracks.js';
export { type Starforged, starforged } from './rules.js';
export {
  blankCharacter,
  blankCrew,
  blankVehicle,
  type Character,
  type Clock,
  type Connection,
  type Crew,
  type Track,
  type Vehicle,
  type Vow,
} from './state.js';
