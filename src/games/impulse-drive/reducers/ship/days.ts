import { whole } from '../../../../core/checks.js';
import { type Content, PRINTED } from '../../../../core/content.js';
import { refuse } from '../../../../core/errors.js';
import type { Ship } from '../../state.js';
import { dailyLifeSupport, type Headcount } from './aboard.js';
import { accrueInterest } from './money.js';
import { addFuel, undock } from './port.js';
import { fuelMax, provided } from './systems.js';

export const MAX_DAYS = 1_000_000;

/**
 * Passes days: interest falls due, and life support is used unless the place is `habitable`, as a port is by default.
 *
 * @example
 * ```ts
 * import { headcount, passDays, sampleGame } from 'starmoves/impulse-drive';
 *
 * const state = sampleGame();
 * const ship = passDays(state.ships.magpie!, 45, headcount(state, 'magpie'));
 * console.log(ship.overdue, ship.rep, ship.daysSincePayment); // 40000 -2 5
 * ```
 */
export function passDays(
  ship: Ship,
  days: number,
  aboard: Headcount & { readonly habitable?: boolean },
  rules: Content = PRINTED,
): Ship {
  const used = whole(days, 'days', 0, MAX_DAYS) * dailyLifeSupport(ship, aboard, rules);
  const lifeSupport = (aboard.habitable ?? ship.docked) ? ship.lifeSupport : Math.max(0, ship.lifeSupport - used);
  return { ...accrueInterest(ship, days), lifeSupport, day: ship.day + days };
}

/** How many days of scooping would fill the tanks. */
export function daysToFill(ship: Ship, rules: Content): number {
  const rate = provided(ship, 'scoop', rules) || refuse('system-down', `${ship.name} has no working Ram Scoop.`);
  return Math.ceil((fuelMax(ship, rules) - ship.fuel) / rate) || refuse('tanks-full', `${ship.name}'s tanks are full.`);
}

/** Spends days in space gathering fuel with a ram scoop, one unit a day. */
export function scoopFuel(ship: Ship, days: number, aboard: Headcount, rules: Content = PRINTED): Ship {
  const gathered = whole(days, 'days', 0, daysToFill(ship, rules)) * provided(ship, 'scoop', rules);
  const fuelled = addFuel(undock(ship), Math.min(gathered, fuelMax(ship, rules) - ship.fuel), rules);
  return passDays(fuelled, days, { ...aboard, habitable: false }, rules);
}
