import { whole } from '../../../core/checks.js';
import type { Crew } from '../state.js';
import { FULL } from './harm.js';

/** Lowers the party's supply. At 0 the party is unprepared, which `markDebility` marks on each character. */
export function loseSupply(crew: Crew, amount: number): Crew {
  const supply = Math.max(0, crew.supply - whole(amount, 'amount'));
  return { ...crew, supply, unprepared: crew.unprepared || (amount > 0 && supply === 0) };
}

/** Raises the party's supply, up to 5. An unprepared party gains none. */
export function gainSupply(crew: Crew, amount: number): Crew {
  const supply = Math.min(FULL, crew.supply + whole(amount, 'amount'));
  return crew.unprepared ? crew : { ...crew, supply };
}
