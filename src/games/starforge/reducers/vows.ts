import { oneOf, whole } from '../../../core/checks.js';
import { conform } from '../../../core/conform.js';
import { refuse } from '../../../core/errors.js';
import { progressScore, RANKS, type Rank, raiseRank, rankLevel, TICKS_PER_BOX } from '../../../ironsworn/progress.js';
import type { Character, Vow } from '../state.js';

/** Adds a vow with an empty track. */
export function swearVow(character: Character, name: string, rank: Rank): Character {
  conform({ type: 'text' }, name, ['name']);
  return { ...character, vows: [...character.vows, { name, rank: oneOf(rank, RANKS, 'rank'), ticks: 0, lifts: '' }] };
}

/** Ends the vow at `index` in triumph: experience by rank, one less on a weak hit, and the end of any curse or torment bound to it. */
export function fulfillVow(character: Character, index: number, hit: 'strong-hit' | 'weak-hit'): Character {
  const { rank, lifts } = vowAt(character, index);
  const xp = character.xp + rankLevel(rank) - Number(oneOf(hit, ['strong-hit', 'weak-hit'], 'outcome') === 'weak-hit');
  const done = { ...forsakeVow(character, index), xp };
  return lifts && !done.vows.some((vow) => vow.lifts === lifts) ? { ...done, [lifts]: false } : done;
}

/** Gives up the vow at `index`. The stress that follows is its `rankLevel`. */
export function forsakeVow(character: Character, index: number): Character {
  vowAt(character, index);
  return { ...character, vows: character.vows.filter((_, at) => at !== index) };
}

/** Takes up an undone quest again: one full box of progress at most stays, and its rank rises. */
export function recommit(vow: Vow): Vow {
  return raiseRank({ ...vow, ticks: Math.min(1, progressScore(vow)) * TICKS_PER_BOX });
}

export function changeVow(character: Character, index: number, change: (vow: Vow) => Vow): Character {
  const changed = change(vowAt(character, index));
  return { ...character, vows: character.vows.map((vow, at) => (at === index ? changed : vow)) };
}

export function vowAt(character: Character, index: number): Vow {
  return (
    character.vows[whole(index, 'index')] ??
    refuse('unknown-vow', `${character.name} has no vow at index ${index}.`, ['vows'])
  );
}
