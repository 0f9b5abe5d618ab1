import { refuse } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';

/**
 * All that one input may do and make. A step costs `STEP_COST`, and each value or character that it works out, stores
 * or reports costs 1. One budget covers them all, since separate limits would multiply.
 */
export const BUDGET = 2_000_000;
export const STEP_COST = 20;

/** What is left of it. Trial runs share their parent's. */
export interface Budget {
  left: number;
}

interface Spender {
  readonly budget: Budget;
  readonly frames: readonly { readonly move: string }[];
}

export function spend({ budget, frames }: Spender, cost: number): void {
  budget.left -= cost;
  if (budget.left < 0) refuseEndless(frames.at(-1)?.move ?? '');
}

/** Pays for a value by its size. It stops as the budget runs out, however large the value is. */
export function spendOn(run: Spender, value: unknown): void {
  spend(run, costOf(value, run.budget.left));
}

function costOf(value: unknown, limit: number): number {
  if (typeof value !== 'object') return typeof value === 'string' ? value.length : 1;
  let cost = 1;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && cost <= limit; index++) cost += costOf(value[index], limit - cost);
  } else {
    for (const key in value) if (cost <= limit) cost += costOf(value[key as keyof object], limit - cost);
  }
  return cost;
}

export function refuseEndless(move: string): never {
  const advice =
    'The move "{move}" never ends, or does too much at once. Check whether it calls itself, or loops, without a way out.';
  return refuse('endless-move', phrase(advice, { move }));
}
