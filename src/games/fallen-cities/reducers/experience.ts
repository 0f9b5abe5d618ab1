import { oneOf, whole } from '../../../core/checks.js';
import { safeKey } from '../../../core/conform.js';
import { type Content, PRINTED, settingOf } from '../../../core/content.js';
import { own } from '../../../core/json.js';
import { reads } from '../../../core/reads.js';
import type { State } from '../../../core/sheets.js';
import type { Character, FallenCitiesSheets } from '../state.js';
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
 * import { markXp } from 'starmoves/fallen-cities';
 *
 * markXp({ xp: 4, advancements: 0 }, 1); // xp 0, advancements 1
 * ```
 */
export function markXp<C extends Pick<Character, 'xp' | 'advancements'>>(
  character: C,
  amount = 1,
  rules: Content = PRINTED,
): C {
  reads(character, { xp: 'number', advancements: 'number' });
  const cost = settingOf(rules, settings, 'xpPerAdvancement');
  const total = character.xp + whole(amount, 'amount');
  return { ...character, xp: total % cost, advancements: character.advancements + Math.floor(total / cost) };
}

/** Highlights these traits, in place of the old ones. A trait that is named twice is highlighted once. */
export function highlightTraits<C extends Pick<Character, 'highlights'>>(character: C, ...traits: readonly Trait[]): C {
  return {
    ...reads(character, { highlights: 'list' }),
    highlights: [...new Set(traits.map((trait) => oneOf(trait, TRAITS, 'trait')))],
  };
}

/** A character's Hx with another, by id. It is 0 until it changes. */
export function hxWith<C extends Pick<Character, 'hx'>>(character: C, other: string): number {
  const { hx } = reads(character, { hx: 'record' });
  return own(hx, other) === undefined ? 0 : (reads(character, { hx: { [other]: 'number' } }).hx[other] as number);
}

/**
 * Moves Hx up or down, a point at a time. Whenever it gets to +4 or −3, it goes back to 0 and gives 1 XP.
 *
 * @example
 * ```ts
 * import { changeHx } from 'starmoves/fallen-cities';
 *
 * changeHx({ hx: { okoro: 3 }, xp: 0, advancements: 0 }, 'okoro', 2); // Hx +1, and 1 XP
 * ```
 */
export function changeHx<C extends Pick<Character, 'hx' | 'xp' | 'advancements'>>(
  character: C,
  other: string,
  change: number,
  rules: Content = PRINTED,
): C {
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

/** When someone leaves the game, Hx and Rapport with them go too, and a squad ends if it has lost its leader or all but its leader. */
export function forget(state: State<FallenCitiesSheets>, id: string): State<FallenCitiesSheets> {
  const team = Object.entries(state.characters);
  const stands = (leader: string) =>
    leader !== id && team.some(([member, { squadLeader }]) => member !== leader && squadLeader === leader);
  const without = (character: Character): Character => ({
    ...character,
    // The key stays, since a store that merges updates would bring a deleted one back.
    hx: Object.hasOwn(character.hx, id) ? { ...character.hx, [id]: 0 } : character.hx,
    rapport: character.rapport === id ? '' : character.rapport,
    squadLeader: stands(character.squadLeader) ? character.squadLeader : '',
  });
  return { ...state, characters: Object.fromEntries(team.map(([member, character]) => [member, without(character)])) };
}
