import fc from 'fast-check';
import alea from 'seedrandom/lib/alea.js';
import { createRng, rollDice } from 'starmoves';
import { describe, expect, test } from 'vitest';
import { deepFreeze, refusal } from '../support/script.js';

const roll = (seed, sides) => rollDice(createRng(seed), sides).faces;

describe('what a seed rolls is public API', () => {
  test.each([
    ['rockstorm', [1, 6, 5, 7, 1, 1, 25, 399]],
    [1, [5, 3, 6, 5, 5, 20, 26, 18]],
    ['11', [3, 4, 6, 10, 1, 11, 95, 437]],
    ['', [5, 3, 2, 9, 4, 10, 79, 332]],
    ['🚀', [5, 5, 1, 6, 9, 1, 40, 318]],
  ])('seed %j', (seed, faces) => {
    expect(roll(seed, [6, 6, 6, 10, 10, 20, 100, 1000])).toEqual(faces);
  });
});

test("the stream is seedrandom's Alea, with unfair draws thrown away", () => {
  fc.assert(
    fc.property(
      fc.string(),
      fc.array(fc.oneof(fc.integer({ min: 1, max: 100 }), fc.constant(900_000_000)), { maxLength: 60 }),
      (seed, sides) => {
        const next = alea(seed);
        const expected = sides.map((size) => {
          for (;;) {
            const draw = next() * 2 ** 32;
            if (draw < 2 ** 32 - (2 ** 32 % size)) return (draw % size) + 1;
          }
        });
        expect(roll(seed, sides)).toEqual(expected);
      },
    ),
  );
});

test('a stream carries on the same after a trip through JSON, and is never changed', () => {
  const first = rollDice(deepFreeze(createRng('a')), [6, 6]);
  const second = rollDice(JSON.parse(JSON.stringify(first.rng)), [10, 10]);
  expect([...first.faces, ...second.faces]).toEqual(roll('a', [6, 6, 10, 10]));
  expect(JSON.stringify(first.rng).length).toBeLessThan(70);
});

test('similar seeds give different streams', () => {
  const seeds = [...Array.from({ length: 3000 }, (_, seed) => seed), '', 'a', 'aa'];
  expect(new Set(seeds.map((seed) => roll(seed, [1e9, 1e9]).join())).size).toBe(seeds.length);
});

test('a huge die has no bias towards its low faces', () => {
  // 2^32 is 4.77 of these dice, so without rejection the lower 77% would come up 81% of the time.
  const size = 900_000_000;
  const faces = Array.from({ length: 20 }, (_, seed) => roll(seed, Array(1000).fill(size))).flat();
  const low = faces.filter((face) => face <= 2 ** 32 % size).length / faces.length;
  expect(Math.abs(low - (2 ** 32 % size) / size)).toBeLessThan(0.012);
});

test.each([[undefined], [null], [Number.NaN], [{}]])('%j is no seed', (seed) => {
  expect(refusal(() => createRng(seed))).toMatchObject({ code: 'bad-seed', path: ['seed'] });
});

const top = 2 ** 32 - 1;
const good = { s0: 1, s1: 2, s2: 3, c: 4 };

test.each([
  [{}],
  [null],
  [{ ...good, s0: 0.5 }],
  [{ ...good, s1: -1 }],
  [{ ...good, s2: '3' }],
  [{ ...good, c: 2091639 }],
  [{ s0: 0, s1: 0, s2: 0, c: 0 }],
  [{ s0: top, s1: top, s2: top, c: 2091638 }],
])('%j is no stream', (rng) => {
  expect(refusal(() => rollDice(rng, [6]))).toMatchObject({
    code: 'bad-rng',
    path: ['rng'],
    message: expect.stringContaining('createRng'),
  });
});

test('the states next to the stuck ones are streams', () => {
  expect(rollDice({ s0: 0, s1: 0, s2: 0, c: 1 }, [6]).faces).toEqual([2]);
  expect(rollDice({ s0: top, s1: top, s2: top, c: 2091637 }, [2]).faces).toEqual([1]);
});

test.each([[[0]], [[1.5]], [[Number.NaN]], [[1e9 + 1]], [Array(1001).fill(6)], [undefined], [6]])(
  'bad dice are refused (%#)',
  (sides) => {
    expect(refusal(() => roll(1, sides)).path).toEqual(['sides']);
  },
);
