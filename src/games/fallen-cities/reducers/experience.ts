import { oneOf, whole } from '../../../core/checks.js';
import { safeKey } from '../../../core/conform.js';
import { type Content, PRINTED, settingOf } from '../../../core/content.js';
import { own } from '../../../core/json.js';
import type { Character } from '../state.js';
import { named } from './names.js';
import { settings } from './settings.js';

export const TRAITS = ['alert', 'calm', 'mind', 'body', 'resolve', 'presence'] as const;

/** One of the six traits. */
export type Trait = (typeof TRAITS)[number];

const HX_TOP = 4;
const HX_BOTTOM = -3;

/**
 * Marks XP. Each time it reaches five, it is erased and an advancement is banked.
 *
 * @example
 * ```ts
 * import { markXp, sampleGame } from 'starmoves/fallen-cities';
 *
 * const { mara } = sampleGame().characters;
 * if (mara) markXp({ ...mara, xp: 4 }, 1); // xp 0, advancements 1
 * ```
 */
export function markXp(character: Character, amount = 1, rules: Content = PRINTED): Character {
  const cost = settingOf(rules, settings, 'xpPerAdvancement');
  const total = character.xp + whole(amount, 'amount');
  return { ...character, xp: total % cost, advancements: character.advancements + Math.floor(total / cost) };
}

/** Highlights these traits, in place of the old ones. A trait that is named twice is highlighted once. */
export function highlightTraits(character: Character, ...traits: readonly Trait[]): Character {
  return { ...character, highlights: [...new Set(traits.map((trait) => oneOf(trait, TRAITS, 'trait')))] };
}

/** A character's Hx with another, by id. It is 0 until it changes. */
export function hxWith(character: Character, other: string): number {
  return own(character.hx, other) ?? 0;
}

/**
 * Moves Hx up or down, a point at a time. Whenever it gets to +4 or −3, it goes back to 0 and gives 1 XP.
 *
 * @example
 * ```ts
 * import { changeHx, sampleGame } from 'starmoves/fallen-cities';
 *
 * const { mara } = sampleGame().characters;
 * if (mara) changeHx(mara, 'okoro', 2); // Hx +3 becomes +1, and she marks 1 XP
 * ```
 */
export function changeHx(character: Character, other: string, change: number, rules: Content = PRINTED): Character {
  safeKey(named(other, 'other'), ['other']);
  const reached = hxWith(character, other) + whole(change, 'change', -Infinity);
  const end = reached > 0 ? HX_TOP : HX_BOTTOM;
  const hx = { ...character.hx, [other]: (reached % end) + 0 };
  return markXp({ ...character, hx }, Math.floor(reached / end), rules);
}

/** Those of `others` with whom the character has the highest Hx. */
export function closestTo(character: Character, others: readonly string[]): string[] {
  const highest = Math.max(...others.map((other) => hxWith(character, other)));
  return others.filter((other) => hxWith(character, other) === highest);
}
