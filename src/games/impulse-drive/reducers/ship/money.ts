import { whole } from '../../../../core/checks.js';
import { refuse } from '../../../../core/errors.js';
import type { Ship } from '../../state.js';
import { loseRep } from './reputation.js';

const INTEREST = 20_000;
const TERM = 20;

export function guilders(amount: number): string {
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')} Guilders`;
}

/** Adds to the crew's capital. */
export function earn(ship: Ship, amount: number): Ship {
  return { ...ship, capital: whole(ship.capital + whole(amount, 'amount'), 'capital') };
}

/** Pays out of capital, and refuses what it cannot cover. */
export function spend(ship: Ship, amount: number): Ship {
  if (whole(amount, 'amount') > ship.capital) {
    refuse('too-little-money', `That costs ${guilders(amount)}, and ${ship.name} has ${guilders(ship.capital)}.`);
  }
  return { ...ship, capital: ship.capital - amount };
}

export function interestOf(ship: Ship): number {
  return ship.debt ? INTEREST : 0;
}

function interestLeft(ship: Ship): number {
  return Math.max(0, interestOf(ship) - ship.interestPaid);
}

/** What it would take to be clear of the lender. */
export function totalOwed(ship: Ship): number {
  return amountDue(ship) + ship.debt;
}

/** What it would take to be in good standing: whatever is overdue, and this term's interest. */
export function amountDue(ship: Ship): number {
  return ship.overdue + interestLeft(ship);
}

/** Pays the lender from capital: what is overdue, then interest, then the debt. Only the full interest resets the counter. */
export function makePayment(ship: Ship, amount: number): Ship {
  const paid = spend(ship, whole(amount, 'amount', 0, totalOwed(ship)));
  const toOverdue = Math.min(amount, ship.overdue);
  const toInterest = Math.min(amount - toOverdue, interestLeft(ship));
  return {
    ...paid,
    overdue: ship.overdue - toOverdue,
    interestPaid: ship.interestPaid + toInterest,
    debt: ship.debt - (amount - toOverdue - toInterest),
    daysSincePayment: toInterest && toInterest === interestLeft(ship) ? 0 : ship.daysSincePayment,
  };
}

/** How many payments fall due in this many days. */
export function paymentsDue(ship: Ship, days: number): number {
  return ship.debt && days ? Math.floor((ship.daysSincePayment + days) / TERM) : 0;
}

/** Every 20 days without a payment, the unpaid interest goes overdue and costs 1 Rep. */
export function accrueInterest(ship: Ship, days: number): Ship {
  if (!days || !ship.debt) return ship;
  const missed = paymentsDue(ship, days);
  // Interest paid in full settled the last term. It stays on the sheet only for that day, so that it is not charged twice.
  const credit = interestLeft(ship) ? ship.interestPaid : 0;
  return {
    ...loseRep(ship, missed),
    daysSincePayment: (ship.daysSincePayment + days) % TERM,
    overdue: ship.overdue + (missed && missed * INTEREST - credit),
    interestPaid: missed ? 0 : credit,
  };
}
