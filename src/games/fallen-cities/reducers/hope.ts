import { whole } from '../../../core/checks.js';
import type { Crew } from '../state.js';

/** Adds Hope to the Future Bag. */
export function gainHope(crew: Crew, amount = 1): Crew {
  return { ...crew, hope: crew.hope + whole(amount, 'amount') };
}
