import { expect, test } from 'vitest';
import { eventsOf, movesOf, openIds, rollOf } from '../../support/script.js';
import { by, crewOf, each, finish, pause, rejection } from './support.js';

const pair = crewOf({ a: {}, b: {} });
const trio = crewOf({ a: {}, b: {}, c: {} });
const influence = { move: 'influence', actor: 'a' };
const offer = (id) => by(id, `assist:${id}`);

test('dice 2 and 4, and an Assist rolls 5: the total is 9, and the helper gains 1 Trust', () => {
  const turn = finish(pair, influence, [2, 4], offer('b'), by('a', 'yes'), { dice: [5], by: 'b' }, 'angry');
  expect(rollOf(turn)).toMatchObject({ dice: [5, 4], total: 9, outcome: 'weak-hit' });
  expect(turn.state.characters.b).toMatchObject({ trust: 4, wagered: 0 });
  expect(movesOf(turn)).toEqual(['influence', 'assist']);
});

test('dice 3 and 4, and an Assist rolls 1: the total is 5, a miss, and the helper loses 1 Trust', () => {
  const turn = finish(pair, influence, [3, 4], offer('b'), 'yes', [1]);
  expect(rollOf(turn)).toMatchObject({ total: 5, outcome: 'miss' });
  expect(turn.state.characters.b).toMatchObject({ trust: 2, wagered: 0 });
  expect(turn.state.characters.a.marked).toEqual([]);
});

test('it helps if the total rises, even within a band, and the same face is no help', () => {
  expect(each(finish(pair, influence, [1, 2], offer('b'), 'yes', [2]), 'trust').b).toBe(4);
  expect(each(finish(pair, influence, [1, 2], offer('b'), 'yes', [1]), 'trust').b).toBe(2);
});

test('either way, an event names the helper as sharing the result', () => {
  for (const face of [1, 3]) {
    const turn = finish(pair, influence, [2, 2], offer('b'), 'yes', [face]);
    expect(eventsOf(turn, 'starscape:caught-up')).toMatchObject([{ helper: 'b', roller: 'a', move: 'influence' }]);
  }
});

test("it needs the roller's consent, and a declined offer costs nothing and is not made again", () => {
  expect(rejection(pair, influence, [2, 2], offer('b'), by('b', 'yes')).code).toBe('wrong-player');
  expect(finish(pair, influence, [2, 2], offer('b'), by('a', 'no')).state).toEqual(pair);
});

test('the wager is made once the offer is accepted', () => {
  const { state } = pause(pair, influence, [2, 2], offer('b'), 'yes');
  expect(state.characters.b).toMatchObject({ trust: 2, wagered: 1 });
});

test('it is offered on a total below 10, to crewmates who are here and hold Trust', () => {
  const crew = crewOf({ a: {}, b: {}, c: { trust: 0 }, d: { away: true } });
  expect(openIds(pause(crew, influence, [4, 5]).prompt)).toEqual(['assist:b']);
  expect(finish(crew, influence, [5, 5]).prompts).toHaveLength(1);
});

test('each crewmate may Assist once, on the die that is then the lower', () => {
  const turn = finish(trio, influence, [1, 2], offer('b'), 'yes', [6], offer('c'), 'yes', [5]);
  expect(openIds(turn.prompts[4])).toEqual(['assist:c']);
  expect(rollOf(turn)).toMatchObject({ dice: [6, 5], total: 11 });
});

test('a crewmate who passes speaks only for themselves', () => {
  expect(pause(trio, influence, [1, 2], by('c')).prompt.waitingOn).toEqual(['b']);
});

test.each([
  ['advantage', [2, 3, 4], 1, [2, 1, 4], 5],
  ['disadvantage', [5, 1, 4], 6, [5, 6, 4], 10],
])(
  'with %s, it replaces the lower die that counts, and the dropped die stays dropped',
  (edge, dice, face, end, total) => {
    const request = { ...influence, modifiers: [{ source: 'test', [edge]: true }] };
    expect(rollOf(finish(pair, request, dice, offer('b'), 'yes', [face]))).toMatchObject({ dice: end, total });
  },
);

test('it cannot be started as a move of its own', () => {
  expect(rejection(pair, { move: 'assist', actor: 'b', target: 'a' }).code).toBe('closed-move');
});

test('each offer of help names the crewmate who would make it', () => {
  const { prompt } = pause(
    crewOf({ a: {}, b: { name: 'Bo' }, c: { name: 'Cy' } }),
    { move: 'influence', actor: 'a' },
    [2, 2],
  );
  expect(prompt.options.map(({ label }) => label.split(' ')[0])).toEqual(['Bo', 'Cy']);
});
