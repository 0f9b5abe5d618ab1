import { whole } from '../../../../core/checks.js';
import { refuse } from '../../../../core/errors.js';
import { type Phrase, phrase } from '../../../../core/phrase.js';
import { reads } from '../../../../core/reads.js';
import type { ShipWith } from '../../state.js';
import { shipName } from '../names.js';

const INTEREST = 20_000;
const TERM = 20;

export type DebtField = 'debt' | 'overdue' | 'interestPaid' | 'daysSincePayment' | 'daysPaidAhead';

const DEBT_FIELDS = { debt: 'number', overdue: 'number', interestPaid: 'number', daysSincePayment: 'number' } as const;

/** A sum of money, in words. */
export function guilders(amount: number): Phrase {
  return amount === 1 ? phrase('1 Guilder') : phrase('{amount} Guilders', { amount });
}

/** Adds to the crew's capital. */
export function earn<S extends ShipWith<'capital'>>(ship: S, amount: number): S {
  reads(ship, { capital: 'number' });
  return { ...ship, capital: whole(ship.capital + whole(amount, 'amount'), 'capital') };
}

/** Pays out of capital, and refuses what it cannot cover. */
export function spend<S extends ShipWith<'capital'>>(ship: S, amount: number): S {
  reads(ship, { capital: 'number' });
  if (whole(amount, 'amount') > ship.capital) {
    refuse(
      'too-little-money',
      phrase('That costs {money}, and {ship} has {capital}.', {
        money: guilders(amount),
        ship: shipName(ship),
        capital: ship.capital,
      }),
    );
  }
  return { ...ship, capital: ship.capital - amount };
}

export function interestOf(ship: ShipWith<'debt'>): number {
  return ship.debt ? INTEREST : 0;
}

/** How many days of the present term are left, if its interest is settled. Otherwise it is 0 or less. */
function daysCovered(ship: ShipWith<DebtField>): number {
  return whole(reads(ship, DEBT_FIELDS).daysPaidAhead ?? 0, 'daysPaidAhead') - ship.daysSincePayment;
}

function interestLeft(ship: ShipWith<DebtField>): number {
  return daysCovered(ship) > 0 ? 0 : Math.max(0, interestOf(ship) - ship.interestPaid);
}

/** What it would take to be clear of the lender. */
export function totalOwed(ship: ShipWith<DebtField>): number {
  return amountDue(ship) + ship.debt;
}

/** What it would take to be in good standing: whatever is overdue, and this term's interest. */
export function amountDue(ship: ShipWith<DebtField>): number {
  return interestLeft(ship) + ship.overdue;
}

/**
 * Pays the lender from capital: what is overdue, then the interest of the present term, then the debt. Each term's
 * interest is paid once. The count of days starts again only if that interest is settled.
 */
export function makePayment<S extends ShipWith<DebtField | 'capital'>>(ship: S, amount: number): S {
  const spent = spend(ship, whole(amount, 'amount', 0, totalOwed(ship)));
  const toOverdue = Math.min(amount, ship.overdue);
  const toInterest = Math.min(amount - toOverdue, interestLeft(ship));
  const paid = {
    ...spent,
    overdue: ship.overdue - toOverdue,
    interestPaid: ship.interestPaid + toInterest,
    debt: ship.debt - (amount - toOverdue - toInterest),
  };
  if (amount === toOverdue || toInterest < interestLeft(ship)) return paid;
  return { ...paid, daysSincePayment: 0, daysPaidAhead: Math.max(0, daysCovered(ship) + (toInterest ? TERM : 0)) };
}

/** How many payments fall due in this many days. */
export function paymentsDue(ship: ShipWith<DebtField>, days: number): number {
  return ship.debt && days ? Math.floor((ship.daysSincePayment + days) / TERM) : 0;
}

/** Every 20 days without a payment, the unpaid interest goes overdue and costs 1 Rep. */
export function accrueInterest<S extends ShipWith<DebtField | 'rep'>>(ship: S, days: number): S {
  reads(ship, DEBT_FIELDS);
  if (!days || !ship.debt) return ship;
  const missed = paymentsDue(ship, days);
  // Only a part payment carries on. A term that is paid in full is recorded in `daysPaidAhead`.
  const credit = interestLeft(ship) ? ship.interestPaid : 0;
  return {
    ...loseRep(ship, missed),
    daysSincePayment: (ship.daysSincePayment + days) % TERM,
    overdue: ship.overdue + (missed && missed * INTEREST - credit),
    interestPaid: missed ? 0 : credit,
  };
}

export const REP_TRACK = 8;

/** Marks the Rep track. Every 8 checks empty it and raise Rep by 1, up to +3. */
export function markRep<S extends ShipWith<'rep' | 'repTrack'>>(ship: S, checks = 1): S {
  reads(ship, { rep: 'number', repTrack: 'number' });
  const total = ship.repTrack + whole(checks, 'checks');
  return { ...ship, repTrack: total % REP_TRACK, rep: Math.min(3, ship.rep + Math.floor(total / REP_TRACK)) };
}

/** Lowers Rep, down to −3. The track keeps its checks. */
export function loseRep<S extends ShipWith<'rep'>>(ship: S, amount = 1): S {
  reads(ship, { rep: 'number' });
  return { ...ship, rep: Math.max(-3, ship.rep - whole(amount, 'amount')) };
}
