import { type Content, PRINTED } from '../../../../core/content.js';
import type { Character, Foe } from '../../state.js';
import { checked, maybeFlag, neededCount } from '../input.js';
import { type Carried, hasTag, readyGearOf, useGear } from './gear.js';

export const RANGES = ['hand', 'close', 'reach', 'near', 'far'] as const;

/** The ranges that a weapon is tagged as effective at. */
export function rangesOf(weapon: Carried): string[] {
  return RANGES.filter((range) => hasTag(weapon, range));
}

/** A weapon's harm, and whether it ignores armor. */
export type Blow = { readonly harm: number; readonly ap?: boolean };

const BLOW = { harm: neededCount, ap: maybeFlag } as const;

/**
 * Takes the best armor off a blow, then the best shield if any harm is left, which discharges it.
 * Returns the character and the Harm still to mark.
 */
export function soakHarm(
  character: Character,
  blow: Blow,
  rules: Content = PRINTED,
): { character: Character; harm: number } {
  const { harm, ap } = checked(BLOW, blow, 'blow');
  const ready = readyGearOf(character, rules);
  const armor = ap ? 0 : Math.max(0, ...ready.map((item) => item.armor ?? 0));
  const left = Math.max(0, harm - armor);
  const [best] = ready.sort((a, b) => (b.shield ?? 0) - (a.shield ?? 0));
  if (!left || !best?.shield) return { character, harm: left };
  return { character: useGear(character, best.key, rules), harm: Math.max(0, left - best.shield) };
}

export function harmPastArmor(foe: Foe, blow: Blow): number {
  const { harm, ap } = checked(BLOW, blow, 'blow');
  return Math.max(0, harm - (ap ? 0 : foe.armor));
}

/** Deals a blow to a non-player character, who is defeated once their harm reaches their capacity. */
export function harmFoe(foe: Foe, blow: Blow): Foe {
  return { ...foe, harm: Math.min(foe.capacity, foe.harm + harmPastArmor(foe, blow)) };
}

export function isDefeated(foe: Foe): boolean {
  return foe.harm >= foe.capacity;
}
