import { oneOf, whole } from '../../../core/checks.js';
import { refuse } from '../../../core/errors.js';
import type { Character } from '../state.js';
import { DEBILITIES, momentumMax } from './momentum.js';

/** A lasting hindrance. Each one marked lowers the momentum maximum and reset by 1. */
export type Debility = (typeof DEBILITIES)[number];

/**
 * Marks a debility, and lowers momentum to the new maximum at once. Pass `bonus` if an ability raises that maximum.
 *
 * @example
 * ```ts
 * import { markDebility, sampleGame } from 'starmoves/starforge';
 *
 * const { kira } = sampleGame().characters;
 * if (kira) markDebility({ ...kira, momentum: 10 }, 'wounded'); // momentum 9
 * ```
 */
export function markDebility(character: Character, debility: Debility, bonus = 0): Character {
  const marked = { ...character, [oneOf(debility, DEBILITIES, 'debility')]: true };
  return { ...marked, momentum: Math.min(marked.momentum, momentumMax(marked) + whole(bonus, 'bonus', -10)) };
}

/** Clears a passing debility. Maimed and corrupted are permanent, and only `fulfillVow` lifts cursed or tormented. */
export function clearDebility(character: Character, debility: Debility): Character {
  oneOf(debility, DEBILITIES, 'debility');
  if (debility === 'maimed' || debility === 'corrupted')
    refuse('permanent', `Being ${debility} is permanent.`, [debility]);
  if (debility === 'cursed' || debility === 'tormented') {
    refuse('bound-by-vow', `Only fulfilling the vow that came with it clears ${debility}.`, [debility]);
  }
  return { ...character, [debility]: false };
}
