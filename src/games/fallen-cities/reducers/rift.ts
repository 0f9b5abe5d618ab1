import { oneOf, whole } from '../../../core/checks.js';
import { conform } from '../../../core/conform.js';
import { type Content, PRINTED } from '../../../core/content.js';
import { refuse } from '../../../core/errors.js';
import { inWords } from '../../../core/text.js';
import type { Character } from '../state.js';
import { GROUPS, idsInGroup } from './groups.js';
import { isSameName, named } from './names.js';

export const MUTATION_AREAS = ['form', 'function', 'behaviours', 'cognition', 'psychic', 'inhuman'] as const;

/** A row of the mutation table. */
export type MutationArea = (typeof MUTATION_AREAS)[number];

export const POWERS = ['the-undiscovered-country', 'blink'] as const;

const STEP = 10;

/** What a roll of +Rift adds: a tenth of Rift, rounded down. */
export function riftBonus({ rift }: Character): number {
  return Math.floor(rift / STEP);
}

/**
 * Adds Rift. Ask `mutationsFrom` first how many mutations that brings.
 *
 * @example
 * ```ts
 * import { gainRift, mutationsFrom, sampleGame } from 'starmoves/fallen-cities';
 *
 * const { ilse } = sampleGame().characters;
 * if (ilse) {
 *   mutationsFrom(ilse, 13); // 2: from 19, it passes 20 and 30
 *   gainRift(ilse, 13); // rift 32
 * }
 * ```
 */
export function gainRift(character: Character, amount: number): Character {
  return { ...character, rift: character.rift + whole(amount, 'amount') };
}

/** How many multiples of 10 this gain would reach or pass. Each is a mutation, and a chance to burn Rift for a power. */
export function mutationsFrom(character: Character, amount: number): number {
  return riftBonus(gainRift(character, amount)) - riftBonus(character);
}

/** Burns 10 Rift for a power. One that the rules list, by id or by name, becomes an ability, and any other is written down by name. */
export function burnRift(character: Character, power: string, rules: Content = PRINTED): Character {
  const powers = idsInGroup(rules, GROUPS.powers, POWERS);
  const { name, rift, abilities, otherPowers } = character;
  const given = named(power, 'power');
  const chosen = powers.includes(given) ? given : (powers.find((id) => isSameName(id, given)) ?? given);
  if (rift < STEP) refuse('too-little-rift', `A power burns ${STEP} Rift, and ${name} has ${rift}.`);
  const [field, held] = powers.includes(chosen) ? ['abilities', abilities] : ['otherPowers', otherPowers];
  if (held.some((other) => isSameName(other, chosen)))
    refuse('already-held', `${name} already has that power.`, ['power']);
  return { ...character, rift: rift - STEP, [field]: [...held, chosen] };
}

/** Writes down a mutation. Until it is described, it goes by its area. */
export function mutate(character: Character, area: MutationArea, description = ''): Character {
  oneOf(area, MUTATION_AREAS, 'area', ['area']);
  const name = (conform({ type: 'text' }, description, ['description']) as string).trim() || inWords(area);
  return { ...character, mutations: [...character.mutations, { name, area }] };
}
