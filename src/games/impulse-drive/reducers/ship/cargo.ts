import { conformRecord } from '../../../../core/conform.js';
import { type Content, PRINTED } from '../../../../core/content.js';
import { refuse } from '../../../../core/errors.js';
import type { Ship } from '../../state.js';
import { cargoShapes } from '../entries.js';
import { byKey, keyed, removeAt } from '../lists.js';
import { provided } from './systems.js';

/** What fills one cargo slot. */
export type Cargo = Ship['cargo'][number];

export function slotsOf(ship: Ship, hidden: boolean, rules: Content): number {
  return hidden ? provided(ship, 'hiddenCargo', rules) : 3 + provided(ship, 'cargo', rules);
}

export function freeSlots(ship: Ship, hidden: boolean, rules: Content): number {
  return slotsOf(ship, hidden, rules) - ship.cargo.filter((cargo) => cargo.hidden === hidden).length;
}

/** Fills a slot of the hold, or of the hidden compartments. */
export function loadCargo(ship: Ship, cargo: string | Partial<Cargo>, rules: Content = PRINTED): Ship {
  const load = conformRecord(cargoShapes, typeof cargo === 'string' ? { name: cargo } : cargo, ['cargo']) as Cargo;
  if (typeof cargo !== 'string' && cargo.name === undefined) {
    refuse('missing-argument', 'Cargo needs a `name`.', ['cargo', 'name']);
  }
  if (freeSlots(ship, load.hidden, rules) < 1) {
    refuse('hold-full', `${ship.name} has no free ${load.hidden ? 'hidden' : 'cargo'} slot. Unload or expand first.`);
  }
  return { ...ship, cargo: [...ship.cargo, load] };
}

/** Empties the slot whose cargo has this name, in kebab case. */
export function unloadCargo(ship: Ship, key: string): Ship {
  return { ...ship, cargo: removeAt(ship.cargo, byKey(keyed(ship.cargo), key, 'cargo').index) };
}

/** What a scan or a search finds: everything but what is in hidden compartments. */
export function visibleCargo(ship: Ship): Cargo[] {
  return ship.cargo.filter(({ hidden }) => !hidden);
}
