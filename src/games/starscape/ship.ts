import { lookUp } from '../../core/checks.js';
import { quote, refuse } from '../../core/errors.js';
import type { Ship } from './state.js';

/** A ship's systems by id, with how many damage boxes each has. */
export type Systems = Readonly<Record<string, { readonly boxes: number }>>;

export const SYSTEMS: Systems = {
  communications: { boxes: 2 },
  defense: { boxes: 2 },
  'life-support': { boxes: 2 },
  propulsion: { boxes: 2 },
  navigation: { boxes: 2 },
  weapons: { boxes: 2 },
};

/** How many of a system's damage boxes are still empty. */
export function boxesLeft(ship: Ship, system: string, systems = SYSTEMS): number {
  const { boxes } = lookUp(systems, system, 'system', ['system']);
  return Math.max(0, boxes - ship.damage.filter((id) => id === system).length);
}

/** The ids of the systems whose boxes are all marked. */
export function inoperableSystems(ship: Ship, systems = SYSTEMS): string[] {
  return Object.keys(systems).filter((system) => !boxesLeft(ship, system, systems));
}

/**
 * Marks one damage box. It refuses a system that is already inoperable.
 *
 * @example
 * ```ts
 * import { damageShip, inoperableSystems, sampleGame } from 'starmoves/starscape';
 *
 * const { halcyon } = sampleGame().ships;
 * if (halcyon) inoperableSystems(damageShip(damageShip(halcyon, 'weapons'), 'weapons')); // ['weapons']
 * ```
 */
export function damageShip(ship: Ship, system: string, systems = SYSTEMS): Ship {
  if (!boxesLeft(ship, system, systems)) {
    refuse('inoperable', `${quote(system)} has no box left to mark. Pick another system.`, ['system']);
  }
  return { ...ship, damage: [...ship.damage, system] };
}

/** Clears one damage box. It refuses a system that has none marked. */
export function repairShip(ship: Ship, system: string): Ship {
  const box = ship.damage.lastIndexOf(system);
  if (box < 0) refuse('not-damaged', `${ship.name} has no damage to ${quote(system)}.`, ['system']);
  return { ...ship, damage: ship.damage.filter((_, index) => index !== box) };
}
