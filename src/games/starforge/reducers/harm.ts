import { whole } from '../../../core/checks.js';
import type { Character } from '../state.js';
import { loseMomentum } from './momentum.js';

export const FULL = 5;

/**
 * Lowers health by `harm`. What health cannot absorb comes off momentum.
 *
 * @example
 * ```ts
 * import { sampleGame, sufferHarm } from 'starmoves/starforge';
 *
 * const { kira } = sampleGame().characters;
 * if (kira) sufferHarm({ ...kira, health: 1 }, 3); // health 0, and momentum falls from 2 to 0
 * ```
 */
export function sufferHarm(character: Character, harm: number): Character {
  return suffer(character, 'health', whole(harm, 'harm'));
}

/** Lowers spirit by `stress`. What spirit cannot absorb comes off momentum. */
export function sufferStress(character: Character, stress: number): Character {
  return suffer(character, 'spirit', whole(stress, 'stress'));
}

/** Raises health, up to 5. A wounded character gains none. */
export function gainHealth(character: Character, amount: number): Character {
  const health = Math.min(FULL, character.health + whole(amount, 'amount'));
  return character.wounded ? character : { ...character, health };
}

/** Raises spirit, up to 5. A shaken character gains none. */
export function gainSpirit(character: Character, amount: number): Character {
  const spirit = Math.min(FULL, character.spirit + whole(amount, 'amount'));
  return character.shaken ? character : { ...character, spirit };
}

function suffer(character: Character, track: 'health' | 'spirit', amount: number): Character {
  const absorbed = Math.min(character[track], amount);
  return loseMomentum({ ...character, [track]: character[track] - absorbed }, amount - absorbed);
}
