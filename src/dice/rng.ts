import alea from 'seedrandom/lib/alea.js';
import { whole } from '../core/checks.js';
import { quote, refuse } from '../core/errors.js';

/** Where a stream of dice stands: the four whole numbers of an Alea generator. It is plain JSON. */
export type Rng = { readonly s0: number; readonly s1: number; readonly s2: number; readonly c: number };

/** The most dice in one roll. */
export const MAX_DICE = 1000;

const WORD = 2 ** 32;
const MULTIPLIER = 2091639;

/** The most sides on a die. */
export const MAX_SIDES = 1_000_000_000;

/**
 * Starts a stream of dice. The same seed rolls the same faces on every platform and in every release.
 *
 * @example
 * ```ts
 * import { createRng, rollDice } from 'starmoves';
 *
 * const first = rollDice(createRng('rockstorm'), [6, 10, 10]);
 * const second = rollDice(first.rng, [100]);
 * ```
 */
export function createRng(seed: string | number): Rng {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    refuse('bad-seed', `A seed must be text or a number, not ${quote(seed)}.`, ['seed']);
  }
  const { s0, s1, s2, c } = alea(String(seed), { state: true }).state();
  return { s0: s0 * WORD, s1: s1 * WORD, s2: s2 * WORD, c };
}

/** Rolls one die for each entry of `sides`, and returns the faces with the stream to roll from next. */
export function rollDice(rng: Rng, sides: readonly number[]): { faces: number[]; rng: Rng } {
  if (!isRng(rng)) refuse('bad-rng', 'This is not the state of a dice stream. Get one from createRng.', ['rng']);
  whole(sides?.length, 'The number of dice', 0, MAX_DICE, ['sides']);
  let { s0, s1, s2, c } = rng;
  const faces: number[] = [];
  for (const size of sides) {
    whole(size, 'sides', 1, MAX_SIDES);
    // Draws past the last whole multiple of `size` would favour low faces, so they are thrown away.
    const fair = Math.floor(WORD / size) * size;
    do {
      // Alea's own step. Restoring a seedrandom generator hashes a seed again, which costs more than the roll.
      const next = MULTIPLIER * s0 + c;
      c = Math.floor(next / WORD);
      s0 = s1;
      s1 = s2;
      s2 = next - c * WORD;
    } while (s2 >= fair);
    faces.push(((s2 - Math.floor(s2 / size) * size) | 0) + 1);
  }
  return { faces, rng: { s0, s1, s2, c } };
}

export function isRng(value: unknown): value is Rng {
  const { s0, s1, s2, c } = (value ?? {}) as Rng;
  if (!(isWord(s0) && isWord(s1) && isWord(s2) && isWord(c) && c < MULTIPLIER)) return false;
  // All lowest and all highest are the two states that Alea never leaves.
  const sum = s0 + s1 + s2 + c;
  return sum > 0 && sum < 3 * (WORD - 1) + MULTIPLIER - 1;
}

function isWord(value: number): boolean {
  return typeof value === 'number' && value >>> 0 === value;
}
