import { type Content, PRINTED } from '../../../../core/content.js';
import { refuse } from '../../../../core/errors.js';
import type { Entries } from '../../content/catalogs/shapes.js';
import { SYSTEMS } from '../../content/catalogs/systems.js';
import type { Ship } from '../../state.js';
import { byKey, changeAt, type Keyed, keyed, listedEntry, sumOf } from '../lists.js';

type Fitted = Ship['systems'][number];
type Primary = keyof Ship['condition'];

/** A primary or secondary system, with its status and the catalogue's values. Reducers and moves name it by its `key`. */
export type ShipSystem = Keyed<Omit<Entries['systems'], 'pods'> & Fitted>;

const PRIMARIES: Record<Primary, string> = {
  helm: 'Helm',
  tactical: 'Tactical',
  engineering: 'Engineering',
  drive: 'Drive',
  'life-support': 'Life Support',
};
const PRIMARY_IDS = Object.keys(PRIMARIES) as Primary[];

/** A ship's five primary systems, then its secondary ones. */
export function systemsOf(ship: Ship, rules: Content = PRINTED): ShipSystem[] {
  const primary = PRIMARY_IDS.map((id) => ({ id, name: PRIMARIES[id], status: ship.condition[id] }));
  const secondary = ship.systems.map((fitted) => {
    const { pods, ...entry } = listedEntry(rules, SYSTEMS, fitted.id);
    return { ...entry, ...(pods && { pods: 1 }), ...fitted };
  });
  return keyed([...primary, ...secondary]);
}

export function isPrimary({ index }: ShipSystem): boolean {
  return index < PRIMARY_IDS.length;
}

export function workingSystems(ship: Ship, rules: Content): ShipSystem[] {
  return systemsOf(ship, rules).filter(({ status }) => status === 'working');
}

export function changeSystem(ship: Ship, system: ShipSystem, change: Partial<Fitted>): Ship {
  if (!isPrimary(system))
    return { ...ship, systems: changeAt(ship.systems, system.index - PRIMARY_IDS.length, change) };
  return { ...ship, condition: { ...ship.condition, [system.id]: change.status ?? system.status } };
}

/** The system, if it is working. Otherwise whatever needs it is refused. */
export function needSystem(ship: Ship, key: string, rules: Content): ShipSystem {
  const system = byKey(systemsOf(ship, rules), key, 'system');
  return system.status === 'working'
    ? system
    : refuse('system-down', `${ship.name} has had its ${system.name} ${system.status}.`);
}

/** How much the working systems give of something. */
export function provided(
  ship: Ship,
  what: 'fuel' | 'cargo' | 'hiddenCargo' | 'pods' | 'scoop',
  rules: Content,
): number {
  return sumOf(workingSystems(ship, rules), (system) => system[what]);
}

/** How much fuel the ship can hold. */
export function fuelMax(ship: Ship, rules: Content = PRINTED): number {
  return 20 + provided(ship, 'fuel', rules);
}

/** Clears away destroyed secondary systems, and whatever depended on one that no longer works. */
export function discardWrecks(ship: Ship, rules: Content): Ship {
  const left = { ...ship, systems: ship.systems.filter(({ status }) => status !== 'destroyed') };
  const holdsOn = workingSystems(left, rules).some(({ tether }) => tether);
  return { ...left, fuel: Math.min(left.fuel, fuelMax(left, rules)), tethered: holdsOn ? left.tethered : '' };
}
