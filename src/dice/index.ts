/**
 * Seeded dice, and judges for faces rolled anywhere. `starmoves` exports all of this too.
 *
 * @module starmoves/dice
 */
export { type ActionRoll, judgeAction, judgeProgress, type ProgressRoll } from './action.js';
export { type BandRoll, bandOf, diceFor2d6, judge2d6 } from './bands.js';
export type { Judged, Keep, Modifier, Outcome } from './faces.js';
export { judgeNotation, type Notation, type NotationRoll, parseNotation, rollNotation } from './notation.js';
export { createRng, type Rng, rollDice } from './rng.js';
export { judgeTable, type Range } from './table.js';
