import { addEntity, createSession, play } from 'starmoves';
import { base2d6, defineGame, extend } from 'starmoves/homebrew';
import { sampleGame, starforge } from 'starmoves/starforge';
import { describe, expect, test } from 'vitest';
import { eventsOf, finish, pause, refusal, rejection } from '../support/script.js';
import { ann, crew, notesOf, toy } from './toy.js';

describe('one budget covers all that an input does', () => {
  const loops = (steps) => ({ each: 1000, do: { each: 1000, do: steps } });
  const long = 'x'.repeat(9000);

  test.each([
    ['steps', loops({ let: { a: 1 } })],
    ['text', { each: 1000, do: long }],
    ['text that is filled in', [{ let: { a: long } }, '{a}'.repeat(3000)]],
    ['lists that are read', [{ let: { a: Array(5000).fill(1) } }, { each: 1000, do: { if: { includes: ['$a', 2] } } }]],
    ['changes', [{ set: { weapon: long } }, loops([{ 'add-to': { notes: { name: long } } }, { set: { notes: [] } }])]],
    ['dice', loops({ dice: '1000d6', as: 'a' })],
    ['options', loops({ choose: 0, options: Array.from({ length: 200 }, (_, id) => `o${id}`) })],
  ])('%s', (_, steps) => {
    const rules = toy({ do: steps });
    expect(play(createSession(rules, crew(rules), { seed: 1 }), ann).issues[0].code).toBe('endless-move');
  });

  test('a long move within it plays', () => {
    const rules = toy({ do: { each: 1000, do: 'tick' } });
    expect(notesOf(finish(rules, crew(rules), ann))).toHaveLength(1000);
  });

  test('play adds no sheet past the thousandth', () => {
    const swarm = {
      id: 'swarm',
      name: 'Swarm',
      trigger: 'Now',
      do: loops({ 'add-foe': 'Rat', with: { rank: 'epic' } }),
    };
    const rules = extend(starforge, { id: 'rats', game: 'starforge', moves: [swarm] }).value;
    expect(rejection(rules, sampleGame(), { move: 'rats:swarm', actor: 'kira' }).code).toBe('too-many-sheets');
  });
});

describe('picks made for a player', () => {
  const choosing = (step) => {
    const rules = toy({ do: step });
    return [rules, crew(rules), ann];
  };
  const [free, costly] = [
    { id: 'free', label: 'Free' },
    { id: 'costly', label: 'Costly', spends: true },
  ];

  test('the only possible pick is made, and logged', () => {
    expect(eventsOf(finish(...choosing({ choose: 1, options: [free] })), 'choice')).toMatchObject([
      { pick: ['free'], automatic: true },
    ]);
  });

  test('one that spends or commits is asked', () => {
    expect(pause(...choosing({ choose: 1, options: [costly] })).prompt).toMatchObject({ min: 1, max: 1 });
    expect(pause(...choosing({ choose: 1, options: [free], confirm: true })).prompt.kind).toBe('choice');
  });

  test('with too few options open, one that spends may be declined', () => {
    expect(pause(...choosing({ choose: 3, options: [free, costly] })).prompt).toMatchObject({ min: 1, max: 2 });
  });

  test('whoever cannot act is not asked', () => {
    const rules = toy({ do: { choose: 1, who: '$allies', options: ['a', 'b'] } });
    expect(pause(rules, crew(rules, { bo: { asleep: true } }), ann).prompt.waitingOn).toEqual(['cy']);
  });
});

test('sheets are taken in the order that they joined, whatever their ids and keys', () => {
  const rules = toy({ do: '{everyone}' });
  const state = addEntity(rules, addEntity(rules, crew(rules), 'character', '7'), 'character', 'abe');
  const reversed = { ...state, characters: Object.fromEntries(Object.entries(state.characters).reverse()) };
  for (const each of [state, reversed]) expect(notesOf(finish(rules, each, ann))).toEqual(['ann, bo, cy, 7, abe']);
});

describe("a game's own names", () => {
  const game = (sort, name, steps = []) =>
    defineGame({
      id: 'own-game',
      name: 'Own',
      fields: { character: { heat: { type: 'number', label: 'Heat' } } },
      stats: [],
      [sort]: (define) => ({
        [name]: define({ text: 'mine', run: (context) => (sort === 'queries' ? 4 : context.edit({ heat: 4 })) }),
      }),
      moves: () => [{ id: 'try', name: 'Try', trigger: 'Now', do: steps }],
    });

  test.each(['stop', 'roll', 'if', 'let', 'gather', 'hook', 'with', 'on', 'as'])(
    'an operation cannot be called %s',
    (name) => {
      expect(refusal(() => game('operations', name))).toMatchObject({
        code: 'reserved-id',
        path: ['operations', name],
      });
    },
  );

  test.each(['all', 'any', 'on'])('a query cannot be called %s', (name) => {
    expect(refusal(() => game('queries', name)).code).toBe('reserved-id');
  });

  test.each([
    ...Object.keys(base2d6.operations).map((name) => ['operations', name, { [name]: true }]),
    ...Object.keys(base2d6.queries).map((name) => ['queries', name, { set: { heat: { [name]: true } } }]),
  ])('among its %s, %s wins over the built-in', (sort, name, step) => {
    const rules = game(sort, name, step);
    const state = crew(rules, { ships: {}, foes: {} });
    expect(finish(rules, state, ann).state.characters.ann.heat).toBe(4);
  });
});
