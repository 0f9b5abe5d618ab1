import { oneOf } from '../../../../core/checks.js';
import { type Content, PRINTED } from '../../../../core/content.js';
import { quote, refuse } from '../../../../core/errors.js';
import type { Ship } from '../../state.js';
import { sumOf } from '../lists.js';
import { SHIP_RANGES } from '../names.js';
import { needSystem, type ShipSystem } from './systems.js';

/** How far away a target is. `contact` is the first kilometre of Short range. */
export type ShipRange = (typeof SHIP_RANGES)[number];

/** What a ship's weapons deal together. `penetrating` is the part of `damage` that shielding cannot take. */
export type Volley = { readonly damage: number; readonly penetrating: number; readonly tethers: boolean };

const REACH_IN_KM = { contact: 1, short: 5, medium: 20, long: 50 };

/** The band that a distance in kilometres falls in. A boundary belongs to the nearer band. */
export function rangeBand(km: number): ShipRange {
  const band = typeof km === 'number' && km >= 0 && SHIP_RANGES.find((range) => km <= REACH_IN_KM[range]);
  return band || refuse('out-of-range', `Weapons reach from 0 to 50 km, not ${quote(km)}.`, ['km']);
}

/** Adds up the damage of the weapons named, which must all be working and in range. */
export function volley(
  ship: Ship,
  weapons: string | readonly string[],
  range: ShipRange,
  rules: Content = PRINTED,
): Volley {
  oneOf(range, SHIP_RANGES, 'range');
  const keys = [weapons].flat();
  if (!keys.length) refuse('wrong-count', 'Name at least one weapon.', ['weapons']);
  if (new Set(keys).size < keys.length) refuse('duplicate', 'A weapon fires once. Name each only once.');
  const firing = keys.map((key) => needSystem(ship, key, rules));
  for (const { name, ranges = [] } of firing) {
    if (!ranges.length) refuse('not-a-weapon', `${name} is not a weapon.`);
    const reaches = ranges.includes(range) || (range === 'contact' && ranges.includes('short'));
    if (!reaches) refuse('out-of-range', `${name} cannot fire at ${range} range.`);
  }
  return {
    damage: sumOf(firing, damageOf),
    penetrating: sumOf(firing, (weapon) => (weapon.penetrating ? damageOf(weapon) : 0)),
    tethers: firing.some(({ tether }) => tether),
  };
}

function damageOf({ damage = 0, twinLinked }: ShipSystem): number {
  return twinLinked ? damage * 2 : damage;
}
