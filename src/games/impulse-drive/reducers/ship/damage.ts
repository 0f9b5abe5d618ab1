import { whole } from '../../../../core/checks.js';
import { type Content, PRINTED, settingOf } from '../../../../core/content.js';
import { refuse } from '../../../../core/errors.js';
import type { Ship } from '../../state.js';
import { byKey, sumOf } from '../lists.js';
import { settings } from '../settings.js';
import { changeSystem, discardWrecks, type ShipSystem, systemsOf, workingSystems } from './systems.js';

/** The systems that take damage. Cargo space, fuel reserves and shielding do not. */
export function exposedSystems(ship: Ship, rules: Content): ShipSystem[] {
  return systemsOf(ship, rules).filter(({ sturdy }) => !sturdy);
}

/** How many more points of damage would blow the ship up. */
export function hitsLeft(ship: Ship, rules: Content): number {
  return sumOf(exposedSystems(ship, rules), ({ status }) => ({ working: 2, disabled: 1, destroyed: 0 })[status]);
}

/** Whether no system works, which leaves the ship at its attacker's mercy. */
export function isAtMercy(ship: Ship, rules: Content = PRINTED): boolean {
  return exposedSystems(ship, rules).every(({ status }) => status !== 'working');
}

/** Whether every system is destroyed. */
export function isBlownUp(ship: Ship, rules: Content = PRINTED): boolean {
  return hitsLeft(ship, rules) === 0;
}

/**
 * Puts one point of damage on each system named. A working system is disabled, and a disabled one destroyed, so a
 * system may be named twice. A destroyed secondary system is discarded, which frees its hardpoint.
 *
 * @example
 * ```ts
 * import { damageShip, sampleGame } from 'starmoves/impulse-drive';
 *
 * const ship = damageShip(sampleGame().ships.magpie!, ['helm', 'helm', 'drive']);
 * console.log(ship.condition.helm, ship.condition.drive); // destroyed disabled
 * ```
 */
export function damageShip(ship: Ship, hits: string | readonly string[], rules: Content = PRINTED): Ship {
  let damaged = ship;
  for (const key of [hits].flat()) {
    const system = byKey(systemsOf(damaged, rules), key, 'system');
    if (system.sturdy) refuse('takes-no-damage', `${system.name} cannot be disabled. Pick another system.`);
    if (system.status === 'destroyed') refuse('destroyed', `${system.name} is already destroyed. Pick another system.`);
    damaged = changeSystem(damaged, system, { status: system.status === 'working' ? 'disabled' : 'destroyed' });
  }
  return discardWrecks(damaged, rules);
}

function roomOn({ shield = 0, soaked = 0 }: ShipSystem, rules: Content): number {
  return Math.max(0, shield * settingOf(rules, settings, 'shielding') - soaked);
}

/** How much outside damage the shielding can still take. */
export function shieldingLeft(ship: Ship, rules: Content = PRINTED): number {
  return sumOf(workingSystems(ship, rules), (system) => roomOn(system, rules));
}

/** Marks outside damage on the shielding, which is spent until it is repaired. */
export function soakDamage(ship: Ship, damage: number, rules: Content = PRINTED): Ship {
  let left = whole(damage, 'damage', 0, shieldingLeft(ship, rules));
  let shielded = ship;
  for (const system of workingSystems(ship, rules)) {
    const taken = Math.min(left, roomOn(system, rules));
    if (taken) shielded = changeSystem(shielded, system, { soaked: (system.soaked ?? 0) + taken });
    left -= taken;
  }
  return shielded;
}

/** Restores a disabled system, or spent shielding. A destroyed system never returns. */
export function repairSystem(ship: Ship, key: string, rules: Content = PRINTED): Ship {
  const system = byKey(systemsOf(ship, rules), key, 'system');
  if (system.status === 'destroyed') refuse('destroyed', `${system.name} is destroyed, and past repair.`);
  if (system.status === 'working' && !system.soaked) refuse('not-damaged', `${system.name} needs no repair.`);
  return changeSystem(ship, system, system.soaked ? { status: 'working', soaked: 0 } : { status: 'working' });
}
