import { clamp, whole } from '../../../core/checks.js';
import { refuse } from '../../../core/errors.js';
import type { Character } from '../state.js';

export const DEBILITIES = [
  'wounded',
  'shaken',
  'unprepared',
  'encumbered',
  'maimed',
  'corrupted',
  'cursed',
  'tormented',
] as const;

export const MIN_MOMENTUM = -6;

function debilities(character: Character): number {
  return DEBILITIES.filter((debility) => character[debility]).length;
}

/** The most momentum a character can have, before abilities: 10, less one for each debility. */
export function momentumMax(character: Character): number {
  return 10 - debilities(character);
}

/** What momentum resets to, before abilities: 2, less one for each debility, and at least 0. */
export function momentumReset(character: Character): number {
  return Math.max(0, 2 - debilities(character));
}

/** Raises momentum, up to the maximum. Pass `max` if an ability changes it. */
export function gainMomentum(character: Character, amount: number, max = momentumMax(character)): Character {
  return { ...character, momentum: Math.min(character.momentum + whole(amount, 'amount'), whole(max, 'max')) };
}

/** Lowers momentum, down to −6. `setbackFrom` says how much of the loss that leaves over. */
export function loseMomentum(character: Character, amount: number): Character {
  return { ...character, momentum: Math.max(character.momentum - whole(amount, 'amount'), MIN_MOMENTUM) };
}

/** How much of a loss of momentum would fall below −6, to be paid through Face a Setback. */
export function setbackFrom(character: Character, amount: number): number {
  return clamp(MIN_MOMENTUM - (character.momentum - whole(amount, 'amount')), 0, amount);
}

/** Puts momentum at its reset value. Pass `reset` if an ability changes it. */
export function resetMomentum(character: Character, reset = momentumReset(character)): Character {
  return { ...character, momentum: whole(reset, 'reset') };
}

/**
 * Spends positive momentum, which resets it. `judgeAction` with `burn` gives what that does to the roll.
 *
 * @example
 * ```ts
 * import { burnMomentum, sampleGame } from 'starmoves/starforge';
 *
 * const { kira } = sampleGame().characters;
 * if (kira) burnMomentum({ ...kira, momentum: 7 }); // momentum 2
 * ```
 */
export function burnMomentum(character: Character, reset = momentumReset(character)): Character {
  if (character.momentum <= 0) refuse('no-momentum', 'Only momentum above 0 can be burned.', ['momentum']);
  return resetMomentum(character, reset);
}
