import { oneOf, whole } from '../../../../core/checks.js';
import { refuse } from '../../../../core/errors.js';
import { inWords } from '../../../../core/text.js';
import type { Character } from '../../state.js';
import { APPROACHES } from '../names.js';
import { type ArchetypeMove, learnMove } from './archetype-moves.js';

export const TRACKS = ['approaches', 'moves', 'gear'] as const;

/** One of the three tracks that an Advance can go on. */
export type AdvanceTrack = (typeof TRACKS)[number];
/** One of a character's five stats. */
export type Approach = (typeof APPROACHES)[number];

const FULL = 5;
const MAX_APPROACH = 3;
const MAX_SLOTS = 5;
const MAX_WAITING = 1000;

/** Gives Advances, which wait in `advances` until they are placed. */
export function gainAdvance(character: Character, amount = 1): Character {
  return { ...character, advances: character.advances + whole(amount, 'amount', 0, MAX_WAITING - character.advances) };
}

/** Why a track has nothing more to give, if it has not. */
export function whyMaxed(character: Character, track: AdvanceTrack): string | undefined {
  if (track === 'gear' && character.gearSlots >= MAX_SLOTS) return `Nobody has more than ${MAX_SLOTS} gear slots.`;
  const allMaxed = track === 'approaches' && APPROACHES.every((approach) => character[approach] >= MAX_APPROACH);
  return allMaxed ? `Every Approach is already +${MAX_APPROACH}.` : undefined;
}

export function fillsTrack(character: Character, track: AdvanceTrack): boolean {
  return character[`${track}Track`] + 1 >= FULL;
}

/**
 * Puts a waiting Advance on a track. The fifth check empties the track and pays out: a gear slot, +1 to the
 * Approach given as `reward`, or the advanced move given as `reward`.
 */
export function placeAdvance(
  character: Character,
  track: AdvanceTrack,
  reward?: Approach | Partial<ArchetypeMove>,
): Character {
  const maxed = whyMaxed(character, oneOf(track, TRACKS, 'track'));
  if (maxed) refuse('track-maxed', `${maxed} Pick another track.`, ['track']);
  if (!character.advances) refuse('no-advance', `${character.name} has no Advance to place. Gain one first.`);
  if (typeof reward === 'string') oneOf(reward, APPROACHES, 'approach');
  const field = `${track}Track` as const;
  const placed = { ...character, advances: character.advances - 1, [field]: (character[field] + 1) % FULL };
  if (!fillsTrack(character, track)) return placed;
  if (track === 'gear') return { ...placed, gearSlots: placed.gearSlots + 1 };
  if (!reward || typeof reward !== (track === 'moves' ? 'object' : 'string')) {
    refuse('missing-argument', `This fills the track. Say which ${track === 'moves' ? 'move' : 'Approach'} it gives.`);
  }
  if (typeof reward === 'object') return learnMove(placed, { ...reward, slot: 'advanced' });
  return raiseApproach(placed, reward as Approach);
}

export function raiseApproach(character: Character, approach: Approach): Character {
  if (character[oneOf(approach, APPROACHES, 'approach')] >= MAX_APPROACH) {
    refuse('approach-maxed', `${inWords(approach)} is already +${MAX_APPROACH}. Raise another.`);
  }
  return { ...character, [approach]: character[approach] + 1 };
}
