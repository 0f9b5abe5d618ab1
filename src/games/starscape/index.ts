/**
 * Starscape: its rules, a sample crew, and each rule as a reducer.
 *
 * @module starmoves/starscape
 */
export { endModifiers, giveForward, giveOngoing } from '../../pbta/forward.js';
export { sampleGame } from './content/scenarios.js';
export { assistedDie } from './reducers/assist.js';
export { clearCondition, markCondition } from './reducers/conditions.js';
export { damageShip, inoperableSystems, repairShip } from './reducers/ship.js';
export { addToPool, beginPlan, endPlan, expirePool, poolOpenTo, spendPool } from './reducers/teamwork.js';
export { burnTrust, gainTrust, loseWager, returnWager, trustLevel, wagerTrust } from './reducers/trust.js';
export { markXp } from './reducers/xp.js';
export { type Starscape, starscape } from './rules.js';
export type { Character, Crew, Foe, Ship } from './state.js';
