/**
 * Impulse Drive: its rules, a crew ready to play, and each rule as a reducer.
 *
 * @module starmoves/impulse-drive
 */
export { endModifiers, giveForward, giveOngoing } from '../../pbta/forward.js';
export { type AdvanceTrack, type Approach, gainAdvance, placeAdvance } from './crew/advances.js';
export { type ArchetypeMove, dischargeMove, learnMove, rechargeMove } from './crew/archetype-moves.js';
export { markCalamity } from './crew/calamity.js';
export { type CharacterPlan, createCharacter } from './crew/creation.js';
export { activateFoible, type Bond, gainFoible, resolveBond, unmarkFoibles, writeBond } from './crew/foibles.js';
export { addGear, dropGear, type Gear, gearOf, pickUpGear, removeGear, setGearStatus, useGear } from './crew/gear.js';
export { type HarmBox, harmOf, isDead, markHarm } from './crew/harm.js';
export { type Cure, heal, treat } from './crew/healing.js';
export { type Blow, harmFoe, soakHarm } from './crew/weapon-harm.js';
export { type ImpulseDrive, impulseDrive } from './rules.js';
export { sampleGame } from './scenarios.js';
export { type Headcount, headcount } from './ship/aboard.js';
export { type Cargo, loadCargo, unloadCargo, visibleCargo } from './ship/cargo.js';
export { buildShip, type ShipPlan } from './ship/creation.js';
export { launchPod } from './ship/cryo.js';
export { damageShip, isAtMercy, isBlownUp, repairSystem, shieldingLeft, soakDamage } from './ship/damage.js';
export { passDays, scoopFuel } from './ship/days.js';
export { amountDue, earn, makePayment, spend } from './ship/money.js';
export {
  addHardpoint,
  installDrive,
  installSystem,
  type Payment,
  removeSystem,
  type SystemOrder,
} from './ship/outfitting.js';
export { type Benefit, buyFuel, buyLifeSupport, buySupplies, dock, undock } from './ship/port.js';
export { loseRep, markRep } from './ship/reputation.js';
export { type ShipSystem, systemsOf } from './ship/systems.js';
export { type Distance, type Leg, planTrip, type TripCost, travel } from './ship/travel.js';
export { rangeBand, type ShipRange, type Volley, volley } from './ship/weapons.js';
export type { Character, Foe, Ship } from './state.js';
