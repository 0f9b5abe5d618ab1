import { oneOf, whole } from '../../../../core/checks.js';
import type { Character } from '../../state.js';
import { needAlive } from './harm.js';

export const CURES = ['wits', 'first-aid', 'rest', 'expert-care'] as const;

/** A way to heal that takes no count of days. `rest` is ten minutes or more. */
export type Cure = (typeof CURES)[number];

const DAYS_OF_TREATMENT = 2;

/** Wits clear Rattled. First aid and rest clear all but Badly Injured, and expert care that too. Death is not healed. */
export function heal(character: Character, cure: Cure): Character {
  oneOf(cure, CURES, 'cure');
  needAlive(character);
  if (cure === 'wits') return { ...character, rattled: false };
  const patched = { ...character, scratched: 0, rattled: false, knockedOut: false };
  return cure === 'expert-care' ? { ...patched, badlyInjured: false, daysTreated: 0 } : patched;
}

/** Spends days in a medbay or a medical facility. They count as rest, and two in all heal Badly Injured. */
export function treat(character: Character, days: number): Character {
  if (!whole(days, 'days')) return character;
  const daysTreated = character.daysTreated + days;
  if (!character.badlyInjured || daysTreated >= DAYS_OF_TREATMENT) return heal(character, 'expert-care');
  return { ...heal(character, 'rest'), daysTreated };
}
