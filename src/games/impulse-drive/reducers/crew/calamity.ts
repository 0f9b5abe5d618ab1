import { whole } from '../../../../core/checks.js';
import { conform } from '../../../../core/conform.js';
import { refuse } from '../../../../core/errors.js';
import type { Character } from '../../state.js';
import { DEATH, isDead } from './harm.js';

export const CALAMITY_TRACK = 5;

/** The ten entries of the Calamity list, numbered from 1. */
export function calamityList(character: Character): { entry: number; text: string; marked: boolean }[] {
  return Array.from({ length: DEATH }, (_, index) => ({
    entry: index + 1,
    text: index + 1 === DEATH ? 'Death' : character.calamities[index] || `Calamity ${index + 1}`,
    marked: character.calamitiesMarked.includes(index + 1),
  }));
}

/**
 * Marks Calamity. Each time the track fills, it empties, an entry of the list is marked, and there is an Advance to
 * place. `entries` are the player's picks, from 1 to 10; without one, the first unmarked is taken. The tenth is death.
 *
 * @example
 * ```ts
 * import { markCalamity, placeAdvance, sampleGame } from 'starmoves/impulse-drive';
 *
 * const shaken = markCalamity({ ...sampleGame().characters.vesna!, calamity: 4 }, 3, [6]);
 * console.log(shaken.calamity, shaken.calamitiesMarked, shaken.advances); // 2 [6] 1
 * placeAdvance(shaken, 'gear').gearTrack; // 1
 * ```
 */
export function markCalamity(character: Character, amount: number, entries: readonly number[] = []): Character {
  let checks = character.calamity + whole(amount, 'amount');
  conform({ type: 'list', of: { type: 'number', min: 1, max: DEATH } }, entries, ['entries']);
  let marked = character;
  for (let pick = 0; checks >= CALAMITY_TRACK && !isDead(marked); pick++) {
    checks -= CALAMITY_TRACK;
    marked = markEntry(marked, entries[pick] ?? calamityList(marked).findIndex((entry) => !entry.marked) + 1);
  }
  return isDead(marked) ? marked : { ...marked, calamity: checks };
}

function markEntry(character: Character, entry: number): Character {
  if (character.calamitiesMarked.includes(entry)) {
    refuse('already-marked', `Calamity ${entry} is already marked. Pick another.`, ['entry']);
  }
  const advances = character.advances + (entry === DEATH ? 0 : 1);
  return { ...character, calamity: 0, calamitiesMarked: [...character.calamitiesMarked, entry], advances };
}
