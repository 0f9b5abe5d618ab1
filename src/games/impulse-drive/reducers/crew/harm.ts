import { oneOf, whole } from '../../../../core/checks.js';
import { refuse } from '../../../../core/errors.js';
import { listOf } from '../../../../core/json.js';
import type { Character } from '../../state.js';

/** Mildest first. Scratched and Bruised has two boxes, and the others one. */
export const HARM_BOXES = {
  scratched: { field: 'scratched', name: 'Scratched and Bruised' },
  rattled: { field: 'rattled', name: 'Rattled' },
  'badly-injured': { field: 'badlyInjured', name: 'Badly Injured' },
  'knocked-out': { field: 'knockedOut', name: 'Knocked Out' },
  'cant-go-on': { field: 'cantGoOn', name: "Can't Go On" },
} as const;

/** One of the five kinds of Harm. */
export type HarmBox = keyof typeof HARM_BOXES;

export const BOXES = Object.keys(HARM_BOXES) as HarmBox[];
export const ALL_BOXES = 6;
/** The last entry of every Calamity list. */
export const DEATH = 10;

/** How many Harm boxes are marked. */
export function harmOf(character: Character): number {
  return BOXES.reduce((sum, box) => sum + Number(character[HARM_BOXES[box].field]), 0);
}

/** Whether Can't Go On, or the last Calamity, is marked. */
export function isDead(character: Character): boolean {
  return character.cantGoOn || character.calamitiesMarked.includes(DEATH);
}

export function needAlive(character: Character): void {
  if (isDead(character)) refuse('dead', `${character.name} is dead.`);
}

/**
 * Marks the Harm boxes named. Given an amount, it marks that many, mildest first, and stops at death.
 *
 * @example
 * ```ts
 * import { harmOf, markHarm, sampleGame } from 'starmoves/impulse-drive';
 *
 * const vesna = sampleGame().characters.vesna!;
 * harmOf(markHarm(vesna, ['rattled', 'scratched'])); // 2
 * markHarm(vesna, 3).rattled; // true: both scratches, then Rattled
 * ```
 */
export function markHarm(character: Character, harm: number | HarmBox | readonly HarmBox[]): Character {
  if (typeof harm === 'string' || Array.isArray(harm)) return listOf<HarmBox>(harm).reduce(markBox, character);
  let marked = character;
  for (let left = whole(harm, 'harm'); left > 0 && !isDead(marked); left--) {
    marked = markBox(marked, BOXES.find((box) => hasRoom(marked, box)) as HarmBox);
  }
  return marked;
}

function hasRoom(character: Character, box: HarmBox): boolean {
  return box === 'scratched' ? character.scratched < 2 : !character[HARM_BOXES[box].field];
}

function markBox(character: Character, box: HarmBox): Character {
  const { field, name } = HARM_BOXES[oneOf(box, BOXES, 'box')];
  needAlive(character);
  if (!hasRoom(character, box)) refuse('box-full', `${name} is already marked. Pick another box.`);
  return { ...character, [field]: field === 'scratched' ? character.scratched + 1 : true };
}
