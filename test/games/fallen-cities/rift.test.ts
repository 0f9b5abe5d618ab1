import fc from 'fast-check';
import { blink, burnRift, gainRift, healWounds, mutate, mutationsFrom } from 'starmoves/fallen-cities';
import { describe, expect, test } from 'vitest';
import { closedIds, eventsOf, openIds, refusal, rollOf } from '../../support/script.js';
import { rules } from './pack.js';
import { anaOf, finish, game, MISS, pause, rejection, STRONG, sheet, traitRoll, WEAK } from './support.js';

const expose = (amount) => ({ move: 'gain-rift', args: { amount } });
const mutation = (face = 1, text = '') => [[face], { text }];

describe('Rift', () => {
  test('Rift 8, gaining 13 and burning none, is Rift 21 and two mutations', () => {
    const turn = finish(game({ rift: 8 }), expose(13), 'keep', ...mutation(1, 'Scales'), 'keep', ...mutation(999));
    expect(anaOf(turn)).toMatchObject({ rift: 21, mutations: [{ area: 'form', name: 'Scales' }, { area: 'inhuman' }] });
    expect(turn.prompts[1].sides).toEqual([1000]);
  });

  test('each burn costs 10 and gives a power, and the mutation comes anyway', () => {
    const turn = finish(
      game({ rift: 8 }),
      expose(13),
      'blink',
      ...mutation(),
      'other',
      { text: 'Levitate' },
      ...mutation(),
    );
    expect(anaOf(turn)).toMatchObject({ rift: 1, abilities: ['blink'], otherPowers: ['Levitate'] });
    expect([eventsOf(turn, 'table').length, closedIds(turn.prompts[3])]).toEqual([2, ['blink']]);
  });

  test('reaching a multiple counts, and leaving one does not', () => {
    expect(pause(game({ rift: 9 }), expose(1)).prompt.key).toBe('mutate/power');
    expect(anaOf(finish(game({ rift: 10 }), expose(9))).rift).toBe(19);
  });

  test('a power with no name burns nothing', () => {
    expect(anaOf(finish(game(), expose(10), 'other', { text: ' ' }, ...mutation())).rift).toBe(10);
  });

  test.each([
    [1, 200, 'form'],
    [201, 400, 'function'],
    [401, 500, 'behaviours'],
    [501, 600, 'cognition'],
    [601, 700, 'psychic'],
    [701, 1000, 'inhuman'],
  ])('%i to %i on the mutation table is %s', (min, max, area) => {
    const { mutations } = anaOf(finish(game(), expose(20), 'keep', ...mutation(min), 'keep', ...mutation(max)));
    expect(mutations).toMatchObject([{ area }, { area }]);
  });

  test('a gain in two parts brings as many mutations as in one', () => {
    const blank = sheet();
    fc.assert(
      fc.property(fc.nat(99), fc.nat(50), fc.nat(50), (rift, first, second) => {
        const start = { ...blank, rift };
        expect(mutationsFrom(start, first) + mutationsFrom(gainRift(start, first), second)).toBe(
          mutationsFrom(start, first + second),
        );
      }),
    );
  });

  test('burning needs 10 Rift, and a gain must be a whole amount', () => {
    expect(refusal(() => burnRift(sheet({ rift: 9 }), 'blink')).code).toBe('too-little-rift');
    expect(refusal(() => gainRift(sheet(), -1)).code).toBe('out-of-range');
  });
});

describe('The Undiscovered Country', () => {
  const look = { move: 'the-undiscovered-country' };
  const state = game({ abilities: [look.move], rift: 20 });

  test('a 10+ gives 3 hold, and a 7–9 a disability as well', () => {
    expect(anaOf(finish(state, look, [4, 4]))).toMatchObject({ hold: 3, disabilities: [] });
    expect(anaOf(finish(state, look, [2, 3], { text: 'Blind' }))).toMatchObject({ hold: 3, disabilities: ['Blind'] });
  });

  test('each hold is +1, and a miss that it saves gives no XP', () => {
    const turn = finish(game({ hold: 3, highlights: ['mind'] }), traitRoll(), [2, 3], 'spend-hold', 'spend-hold');
    expect(rollOf(turn)).toMatchObject({ total: 7, outcome: 'weak-hit' });
    expect(anaOf(turn)).toMatchObject({ hold: 1, xp: 0 });
  });

  test('hold is offered only when it could better the outcome', () => {
    const holding = game({ hold: 2 });
    expect(anaOf(finish(holding, traitRoll(), WEAK)).hold).toBe(2);
    expect(anaOf(finish(holding, traitRoll(), [6, 6])).hold).toBe(2);
    expect(rollOf(finish(holding, traitRoll({ bonus: 'More' }), [6, 6], 'spend-hold', 'xp')).outcome).toBe('critical');
  });
});

test('healing clears the O boxes, and then turns one X of each wound into an O', () => {
  const wounds = [
    { x: 3, o: 2 },
    { x: 0, o: 1 },
    { x: 1, o: 0 },
  ];
  const once = anaOf(finish(game({ wounds }), { move: 'heal-wounds' }));
  expect(once.wounds).toMatchObject([
    { x: 2, o: 1 },
    { x: 0, o: 1 },
  ]);
  expect(healWounds(once).wounds).toMatchObject([{ x: 1, o: 1 }]);
});

describe('Blink', () => {
  const jump = (args = {}) => ({ move: 'blink', args });
  const blinker = (fields = {}, crew = {}) => game({ abilities: ['blink'], ...fields }, { crew });

  test('at Rift 19 it rolls +1, and its own exposure then brings a mutation', () => {
    const turn = finish(blinker({ rift: 19 }), jump(), [1, 1], 'keep', ...mutation());
    expect([rollOf(turn).total, anaOf(turn).rift]).toEqual([3, 20]);
  });

  test('a 10+ reaches any square', () => {
    expect(anaOf(finish(blinker(), jump(), STRONG, 40, -7))).toMatchObject({ x: 40, y: -7, rift: 1, stress: 0 });
    expect(anaOf(finish(blinker({ x: 5 }), jump({ x: 0, y: 9 }), STRONG))).toMatchObject({ x: 0, y: 9 });
    expect(anaOf(finish(blinker(), jump({ x: 4, y: 9 }), MISS))).toMatchObject({ x: 0, y: 0 });
  });

  test('a 7–9 reaches only the eight adjacent squares', () => {
    const far = jump({ x: 2, y: 0 });
    const reached = openIds(pause(blinker(), far, WEAK).prompt).map((way) => {
      const { x, y } = anaOf(finish(blinker(), far, WEAK, way, 'stress'));
      return `${x},${y}`;
    });
    expect(reached).toEqual(['0,-1', '1,-1', '1,0', '1,1', '0,1', '-1,1', '-1,0', '-1,-1']);
    expect(refusal(() => blink(sheet(), { x: 2, y: 0 }, 'weak-hit')).code).toBe('too-far');
    expect(refusal(() => blink(sheet(), { x: 0, y: 0 }, 'weak-hit')).code).toBe('too-far');
  });

  test('a 7–9 costs 1 Stress or 1 more Rift', () => {
    const near = jump({ x: 1, y: 1 });
    expect(anaOf(finish(blinker(), near, WEAK, 'stress'))).toMatchObject({ x: 1, y: 1, stress: 1, rift: 1 });
    expect(anaOf(finish(blinker(), near, WEAK, 'rift'))).toMatchObject({ stress: 0, rift: 2 });
  });

  test('it never leaves the grid', () => {
    const cornered = blinker({}, { gridWidth: 6, gridHeight: 4 });
    expect(openIds(pause(cornered, jump(), WEAK).prompt)).toEqual(['east', 'south-east', 'south']);
    expect(pause(cornered, jump(), STRONG, 5).prompts.slice(1)).toMatchObject([
      { min: 0, max: 5 },
      { min: 0, max: 3 },
    ]);
    expect(rejection(cornered, jump({ x: 6, y: 0 })).code).toBe('out-of-range');
  });
});

test('a printed power is learned whether it is given by id or by name, and no power is bought twice', () => {
  const seer = burnRift(sheet({ rift: 30 }), 'The Undiscovered Country');
  expect(seer).toMatchObject({ rift: 20, abilities: ['the-undiscovered-country'], otherPowers: [] });
  expect(refusal(() => burnRift(burnRift(seer, 'Float'), 'float')).code).toBe('already-held');
});

test("a pack's power becomes an ability when the reducer is given the rules", () => {
  expect(burnRift(sheet({ rift: 10 }), 'p:float', rules)).toMatchObject({ abilities: ['p:float'], otherPowers: [] });
});

test("a grid's size must be a whole number, and a mutation's description text", () => {
  for (const gridWidth of [Number.NaN, 2.5, -1]) {
    const grid = { gridWidth, gridHeight: 0 };
    expect(refusal(() => blink(sheet(), { x: 1, y: 1 }, 'strong-hit', grid)).path).toEqual(['grid']);
  }
  expect(refusal(() => mutate(sheet(), 'form', 3)).path).toEqual(['description']);
});
