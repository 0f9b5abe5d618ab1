/**
 * Fallen Cities' chapter on advancement: its rules, a sample game, and each rule as a reducer.
 *
 * @module starmoves/fallen-cities
 */
export { endModifiers, giveForward, giveOngoing } from '../../pbta/forward.js';
export { type Advancement, takeAdvancement } from './advancement.js';
export { type Fault, type Improvement, setFault } from './aliens.js';
export { type Blow, dealDamage, healWounds, slay, takeDamage } from './damage.js';
export { changeHx, highlightTraits, hxWith, markXp, type Trait } from './experience.js';
export { blink, type Grid, type Square } from './grid.js';
export { gainHope } from './hope.js';
export { burnRift, gainRift, type MutationArea, mutate, mutationsFrom, riftBonus } from './rift.js';
export { type FallenCities, fallenCities } from './rules.js';
export { sampleGame } from './scenarios.js';
export type { BondedAlien, Character, Crew, Foe } from './state.js';
export type { Surgery } from './surgery.js';
export { applyDefender, applyFinisher, findSalvage, sufferReload, sufferStress } from './tags.js';
