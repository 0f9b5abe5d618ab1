import { type Content, entriesOf, entryOf, type Named, PRINTED, type PrintedCatalog } from '../../../core/content.js';
import { quote, refuse } from '../../../core/errors.js';
import { byId } from '../../../core/json.js';
import { inWords } from '../../../core/text.js';
import type { Ship } from '../state.js';

const IDS = ['communications', 'defense', 'life-support', 'propulsion', 'navigation', 'weapons'];

export const SYSTEMS: PrintedCatalog<Named & { readonly boxes: number }> = {
  id: 'systems',
  noun: 'system',
  entries: byId(IDS.map((id) => ({ id, name: inWords(id), boxes: 2 }))),
};

/** How many of a system's damage boxes are still empty. */
export function boxesLeft(ship: Ship, system: string, rules: Content): number {
  const { boxes } = entryOf(rules, SYSTEMS, system, ['system']);
  return Math.max(0, boxes - ship.damage.filter((id) => id === system).length);
}

/** The ids of the systems whose boxes are all marked. */
export function inoperableSystems(ship: Ship, rules: Content = PRINTED): string[] {
  return Object.keys(entriesOf(rules, SYSTEMS)).filter((system) => !boxesLeft(ship, system, rules));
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
export function damageShip(ship: Ship, system: string, rules: Content = PRINTED): Ship {
  if (!boxesLeft(ship, system, rules)) {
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
