/**
 * Starscape: its rules, a sample crew, and each rule as a reducer.
 *
 * @module starmoves/starscape
 */
export { endModifiers, giveForward, giveOngoing } from '../../pbta/forward.js';
export { assistedDie } from './assist.js';
export { clearCondition, markCondition } from './conditions.js';
export { type Starscape, starscape } from './rules.js';
export { sampleGame } from './scenarios.js';
export { damageShip, inoperableSystems, repairShip } from './ship.js';
export type { Character, Crew, Foe, Ship } from './state.js';
export { addToPool, beginPlan, endPlan, expirePool, poolOpenTo, spendPool } from './teamwork.js';
export { burnTrust, gainTrust, loseWager, returnWager, trustLevel, wagerTrust } from './trust.js';
export { markXp } from './xp.js';
