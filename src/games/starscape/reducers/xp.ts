import { whole } from '../../../core/checks.js';
import type { Character } from '../state.js';

/** Adds XP. */
export function markXp(character: Character, amount = 1): Character {
  return { ...character, xp: character.xp + whole(amount, 'amount') };
}
