import { whole } from '../core/checks.js';
import { quote, refuse } from '../core/errors.js';
import { checkFaces, type Keep, keptDice, totalOf } from './faces.js';
import { MAX_DICE, MAX_SIDES, type Rng, rollDice } from './rng.js';

/** Dice notation, parsed: `3d6kh2+1` is three sixes, the highest 2 kept, add 1. */
export type Notation = {
  readonly sides: readonly number[];
  readonly keep: Keep;
  /** How many dice count. */
  readonly count: number;
  readonly add: number;
};

/** The result of rolling some notation. `kept` holds the indexes in `dice` of the faces that count. */
export type NotationRoll = {
  readonly dice: readonly number[];
  readonly kept: readonly number[];
  readonly add: number;
  readonly total: number;
};

const MAX_LENGTH = 200;
const NOTATION = /^(\d*)d(\d+|%)(?:k([hl])(\d*))?((?:[+-]\d+)*)$/;

/** Reads notation such as `2d6+1`, `3d6kh2`, `3d6kl2`, `d100` or `d%`, in any letter case and spacing. */
export function parseNotation(text: string): Notation {
  // A space between digits stays, so that `2d6 1` is refused and not read as `2d61`.
  const tidy = typeof text === 'string' && text.length <= MAX_LENGTH && !/\d\s+\d/.test(text) ? text : '';
  const [, dice, size, high, kept, adds] =
    NOTATION.exec(tidy.toLowerCase().replace(/\s/g, '').replace(/[−–]/g, '-')) ??
    refuse('bad-notation', `Cannot read ${quote(text)} as dice. Write it like 2d6+1, 3d6kh2 or d100.`, ['dice']);
  const number = whole(Number(dice || 1), 'The number of dice', 1, MAX_DICE, ['dice']);
  const sides = whole(size === '%' ? 100 : Number(size), 'The number of sides', 1, MAX_SIDES, ['dice']);
  const add = (adds?.match(/[+-]\d+/g) ?? []).reduce((sum, term) => sum + Number(term), 0);
  return {
    sides: Array<number>(number).fill(sides),
    keep: high ? (high === 'h' ? 'highest' : 'lowest') : 'all',
    count: high ? whole(Number(kept || 1), 'The number kept', 1, number, ['dice']) : number,
    add: whole(add, 'The number added', -MAX_SIDES, MAX_SIDES, ['dice']),
  };
}

/** Totals faces that were rolled elsewhere for this notation. */
export function judgeNotation(dice: readonly number[], notation: string | Notation): NotationRoll {
  const { sides, keep, count, add } = parsed(notation);
  checkFaces(dice, sides);
  const kept = keptDice(dice, keep, count);
  return { dice, kept, add, total: totalOf(dice, kept) + add };
}

/**
 * Rolls notation from a stream, and returns the result with the stream to roll from next.
 *
 * @example
 * ```ts
 * import { createRng, rollNotation } from 'starmoves';
 *
 * const { total, rng } = rollNotation(createRng('rockstorm'), '3d6kh2 + 1');
 * ```
 */
export function rollNotation(rng: Rng, notation: string | Notation): NotationRoll & { readonly rng: Rng } {
  const dice = parsed(notation);
  const rolled = rollDice(rng, dice.sides);
  return { ...judgeNotation(rolled.faces, dice), rng: rolled.rng };
}

function parsed(notation: string | Notation): Notation {
  return (notation as Notation | undefined)?.sides ? (notation as Notation) : parseNotation(notation as string);
}
