import { whole } from '../../../../core/checks.js';
import { conform } from '../../../../core/conform.js';
import { type Content, PRINTED, settingOf } from '../../../../core/content.js';
import { refuse } from '../../../../core/errors.js';
import type { Ship } from '../../state.js';
import { portBenefits } from '../entries.js';
import { settings } from '../settings.js';
import { spend } from './money.js';
import { fuelMax } from './systems.js';

/** Something that a Docking roll can win, until the ship leaves. */
export type Benefit = Ship['benefits'][number];

/** Pays the docking fee and ties up at a port, with the benefits given. */
export function dock(ship: Ship, benefits: readonly Benefit[] = [], rules: Content = PRINTED): Ship {
  return {
    ...spend(ship, settingOf(rules, settings, 'dockingFee')),
    docked: true,
    stranded: false,
    benefits: conform(portBenefits, benefits, ['benefits']) as Benefit[],
  };
}

/** Leaves port, and its benefits. */
export function undock(ship: Ship): Ship {
  return { ...ship, docked: false, benefits: [] };
}

/** Halves a price or a time, rounding up, if the ship has the benefit. */
export function halvedBy(ship: Ship, benefit: Benefit, amount: number): number {
  return Math.ceil(amount / (ship.benefits.includes(benefit) ? 2 : 1));
}

/** Pays for repairs or supplies at their list price, or at half with a merchant contact. */
export function buySupplies(ship: Ship, price: number): Ship {
  return spend(ship, halvedBy(ship, 'merchant', whole(price, 'price')));
}

/** Takes on fuel, at no cost. More than the tanks hold is refused. */
export function addFuel(ship: Ship, units: number, rules: Content = PRINTED): Ship {
  const room = fuelMax(ship, rules) - ship.fuel;
  if (whole(units, 'units') > room) {
    refuse('tanks-full', `${ship.name}'s tanks ${room ? `have room for only ${room} more fuel` : 'are full'}.`);
  }
  return { ...ship, fuel: ship.fuel + units, stranded: ship.stranded && !units };
}

/** Buys fuel at 100 Guilders a unit, or at half with a merchant contact. */
export function buyFuel(ship: Ship, units: number, rules: Content = PRINTED): Ship {
  return buySupplies(addFuel(ship, units, rules), units * settingOf(rules, settings, 'fuelPrice'));
}

/** Buys person-days of life support. `price` is for the lot, and is halved with a merchant contact. */
export function buyLifeSupport(ship: Ship, personDays: number, price: number): Ship {
  const lifeSupport = whole(ship.lifeSupport + whole(personDays, 'personDays'), 'lifeSupport');
  return { ...buySupplies(ship, price), lifeSupport };
}
