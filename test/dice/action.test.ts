import fc from 'fast-check';
import { judgeAction, judgeProgress } from 'starmoves';
import { expect, test } from 'vitest';
import { countOutcomes, rankOf } from '../support/faces.js';
import { refusal } from '../support/script.js';

const stat = (add) => [{ source: 'stat', add }];

test('at +2, of 600 action rolls 139 are strong hits, 262 weak hits and 199 misses', () => {
  expect(countOutcomes([6, 10, 10], (dice) => judgeAction(dice, stat(2)))).toEqual({
    'strong-hit': 139,
    'weak-hit': 262,
    miss: 199,
  });
});

test('a score must be greater than a challenge die to beat it', () => {
  expect(judgeAction([3, 5, 5], stat(2))).toEqual({
    dice: [3, 5, 5],
    kept: [0],
    modifiers: stat(2),
    total: 5,
    outcome: 'miss',
    challenge: [5, 5],
    match: true,
    cancelled: false,
    capped: false,
    burned: false,
  });
  expect(judgeAction([3, 2, 3])).toMatchObject({ total: 3, outcome: 'weak-hit', match: false });
});

test('negative momentum equal to the action die makes it count 0, and the stat stays', () => {
  expect(judgeAction([3, 1, 3], stat(2), { momentum: -3 })).toMatchObject({
    total: 2,
    outcome: 'weak-hit',
    cancelled: true,
    kept: [],
  });
  expect(judgeAction([4, 1, 3], stat(2), { momentum: -3 }).cancelled).toBe(false);
  expect(judgeAction([3, 1, 3], stat(2), { momentum: 3 }).cancelled).toBe(false);
});

test('the score is capped at 10, so a 10 is never beaten', () => {
  expect(judgeAction([6, 10, 4], [...stat(3), { source: 'add', add: 2 }])).toMatchObject({
    total: 10,
    capped: true,
    outcome: 'weak-hit',
  });
  expect(judgeAction([6, 10, 4], stat(4)).capped).toBe(false);
});

test('burning beats only the challenge dice below momentum', () => {
  expect(judgeAction([2, 7, 5], stat(2), { momentum: 7 }).outcome).toBe('miss');
  expect(judgeAction([2, 7, 5], stat(2), { momentum: 7, burn: true })).toMatchObject({
    total: 4,
    outcome: 'weak-hit',
    burned: true,
  });
  expect(judgeAction([6, 7, 5], stat(2), { momentum: 1, burn: true }).outcome).toBe('strong-hit');
});

test('a higher modifier never gives a worse outcome', () => {
  const die = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(
      fc.tuple(die(6), die(10), die(10)),
      fc.nat(6),
      fc.nat(4),
      fc.integer({ min: -6, max: 10 }),
      (dice, add, more, momentum) => {
        const rank = (by) => rankOf(judgeAction(dice, stat(by), { momentum }).outcome);
        expect(rank(add + more)).toBeGreaterThanOrEqual(rank(add));
      },
    ),
  );
});

test.each([1, 4, 10])('a progress roll of %i beats each die with chance (score − 1) in 10', (score) => {
  const beaten = score - 1;
  expect({ 'strong-hit': 0, 'weak-hit': 0, ...countOutcomes([10, 10], (dice) => judgeProgress(dice, score)) }).toEqual({
    'strong-hit': beaten ** 2,
    'weak-hit': 2 * beaten * (10 - beaten),
    miss: (10 - beaten) ** 2,
  });
});

test('a progress roll shows its score and any match', () => {
  expect(judgeProgress([4, 4], 5)).toEqual({
    dice: [4, 4],
    kept: [],
    modifiers: [{ source: 'progress', add: 5 }],
    total: 5,
    outcome: 'strong-hit',
    challenge: [4, 4],
    match: true,
  });
  expect(judgeProgress([4, 5], 0).match).toBe(false);
});

test('impossible faces, scores and momentum are refused', () => {
  expect(refusal(() => judgeAction([7, 1, 1])).path).toEqual(['dice', 0]);
  expect(refusal(() => judgeAction([1, 1, 1], [], { momentum: 0.5 })).path).toEqual(['momentum']);
  expect(refusal(() => judgeProgress([1, 11], 3)).path).toEqual(['dice', 1]);
  expect(refusal(() => judgeProgress([1, 1], 11)).path).toEqual(['score']);
});
