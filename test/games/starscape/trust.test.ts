import { extend } from 'starmoves/homebrew';
import { assistedDie, sampleGame, starscape, trustLevel } from 'starmoves/starscape';
import { expect, test } from 'vitest';

const { ines } = sampleGame().characters;

test('the highest level reached counts, in whatever order the levels come, and below them all there is none', () => {
  const levels = [
    { id: 'high', name: 'High', trust: 3 },
    { id: 'low', name: 'Low', trust: 1 },
  ];
  const rules = extend(starscape, { id: 'p', game: 'starscape', replaces: ['levels'], levels }).value;
  expect([0, 2, 3].map((trust) => trustLevel({ ...ines, trust }, rules))).toEqual(['', 'Low', 'High']);
});

test('of two equal dice, an Assist replaces the first', () => {
  expect(assistedDie({ dice: [3, 3], kept: [0, 1] })).toBe(0);
});
