import fc from 'fast-check';
import { bandOf, diceFor2d6, judge2d6 } from 'starmoves';
import { expect, test } from 'vitest';
import { countOutcomes, rankOf } from '../support/faces.js';
import { refusal } from '../support/script.js';

const advantage = { source: 'Assist', advantage: true };
const disadvantage = { source: 'Rattled', disadvantage: true };

test('the bands cover every total with no gap or overlap', () => {
  const bands = { miss: [-Infinity, 6], 'weak-hit': [7, 9], 'strong-hit': [10, 12], critical: [13, Infinity] };
  fc.assert(
    fc.property(fc.oneof(fc.integer(), fc.integer({ min: 5, max: 14 })), (total) => {
      const covering = Object.keys(bands).filter((band) => total >= bands[band][0] && total <= bands[band][1]);
      expect([bandOf(total, true)]).toEqual(covering);
      expect(bandOf(total)).toBe(total >= 13 ? 'strong-hit' : covering[0]);
    }),
  );
});

test('a higher modifier never gives a worse band', () => {
  const d6 = fc.integer({ min: 1, max: 6 });
  fc.assert(
    fc.property(
      fc.tuple(d6, d6, d6),
      fc.subarray([advantage, disadvantage]),
      fc.integer({ min: -8, max: 8 }),
      fc.nat(5),
      (faces, edges, add, more) => {
        const dice = faces.slice(0, diceFor2d6(edges).length);
        const rank = (by) =>
          rankOf(judge2d6(dice, [...edges, { source: 'stat', add: by }], { critical: true }).outcome);
        expect(rank(add + more)).toBeGreaterThanOrEqual(rank(add));
      },
    ),
  );
});

test.each([
  ['plain', [], 6, 15, 15],
  ['Advantage', [advantage], 77, 97, 42],
  ['Disadvantage', [disadvantage], 11, 58, 147],
])('at +0, %s rolls fall into the bands as counted', (_, modifiers, strong, weak, miss) => {
  const counts = countOutcomes(diceFor2d6(modifiers), (dice) => judge2d6(dice, modifiers));
  expect(counts).toEqual({ 'strong-hit': strong, 'weak-hit': weak, miss });
});

test('Advantage drops the lowest die', () => {
  const modifiers = [{ source: 'slick', add: 1 }, advantage];
  expect(judge2d6([1, 4, 5], modifiers)).toEqual({
    dice: [1, 4, 5],
    kept: [1, 2],
    keep: 'highest',
    modifiers,
    total: 10,
    outcome: 'strong-hit',
  });
});

test('Disadvantage drops the highest die', () => {
  expect(judge2d6([6, 4, 2], [disadvantage])).toMatchObject({ kept: [1, 2], keep: 'lowest', total: 6 });
});

test('any Advantage with any Disadvantage is a plain roll that lists every source', () => {
  const modifiers = [advantage, advantage, disadvantage];
  expect(judge2d6([3, 4], modifiers)).toMatchObject({ keep: 'all', kept: [0, 1], modifiers });
});

test('13+ is a band only where the move has one', () => {
  const modifiers = [{ source: 'stat', add: 1 }];
  expect(judge2d6([6, 6], modifiers).outcome).toBe('strong-hit');
  expect(judge2d6([6, 6], modifiers, { critical: true }).outcome).toBe('critical');
});

test('the wrong number of dice, and a modifier that is no whole number, are refused', () => {
  expect(refusal(() => judge2d6([3, 4], [advantage])).code).toBe('wrong-dice');
  expect(refusal(() => judge2d6([3, 4, 5])).code).toBe('wrong-dice');
  expect(refusal(() => judge2d6([3, 4], [{ source: 'x', add: Number.NaN }])).path).toEqual(['add']);
  expect(refusal(() => bandOf(6.5)).path).toEqual(['total']);
});

test('a roll with no modifiers lists none', () => {
  expect(judge2d6([3, 4])).toMatchObject({ modifiers: [], total: 7 });
});
