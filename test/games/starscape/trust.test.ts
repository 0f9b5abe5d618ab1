import { assistedDie, sampleGame, trustLevel } from 'starmoves/starscape';
import { expect, test } from 'vitest';

const { ines } = sampleGame().characters;

test('the highest level reached counts, in whatever order the levels come, and below them all there is none', () => {
  const levels = [
    { name: 'High', trust: 3 },
    { name: 'Low', trust: 1 },
  ];
  expect([0, 2, 3].map((trust) => trustLevel({ ...ines, trust }, levels))).toEqual(['', 'Low', 'High']);
});

test('of two equal dice, an Assist replaces the first', () => {
  expect(assistedDie({ dice: [3, 3], kept: [0, 1] })).toBe(0);
});
