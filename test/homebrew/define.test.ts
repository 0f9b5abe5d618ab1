import { availableMoves, newGame, read } from 'starmoves';
import { defineGame, defineMove, extend, parsePack } from 'starmoves/homebrew';
import { sampleGame, starforge } from 'starmoves/starforge';
import { expect, test } from 'vitest';
import { playRandomly } from '../support/random-player.js';
import { finish, refusal } from '../support/script.js';
import { moveOf, track } from './support.js';

const couriers = (parts) =>
  defineGame({
    id: 'couriers',
    name: 'Couriers',
    fields: { character: { nerve: track(), heat: track(), risk: track({ readOnly: true }) }, foe: {} },
    stats: ['nerve'],
    derived: { character: { risk: ({ heat }) => Math.min(heat, 2) } },
    operations: (operation) => ({
      halve: operation({ text: 'halve your heat', run: (game) => game.edit({ heat: game.character().heat >> 1 }) }),
    }),
    queries: (query) => ({ hot: query({ text: 'you are hot', run: (game) => game.character().heat > 2 }) }),
    moves: (move) => [
      move(moveOf({ roll: 'nerve', hit: [{ if: '$hot', then: { halve: true } }, { hold: '$actor.risk' }], ...parts })),
    ],
  });

test("a defined game plays with its own operations, queries and derived fields, and the base's", () => {
  const rules = couriers();
  const newState = () => newGame(rules, { characters: { juno: { nerve: 1, heat: 5 } }, foes: { cop: {} } });
  const { state } = finish(rules, newState(), { move: 'dive', actor: 'juno' }, [3, 3]);
  expect([read(rules, state, 'juno', 'heat'), read(rules, state, 'juno', 'hold')]).toEqual([2, 2]);
  expect(playRandomly(rules, newState, { moves: 50 }).made).toContain('dive');
});

test('a mistake that the compiler cannot see throws, with every issue in the message', () => {
  const error = refusal(() => couriers({ do: { hold: '$nothing' }, miss: { move: 'dvie' } }));
  expect([error.code, error.path]).toEqual(['unbound-variable', ['moves', 0, 'do', 'hold']]);
  expect(error.message).toContain('moves.0.miss.move: There is no move called "dvie". Did you mean "dive"?');
});

test('a defined game takes packs, and supplies the ability for a learned move', () => {
  const rules = extend(couriers({ learned: true }), {
    id: 'more',
    game: 'couriers',
    moves: [moveOf({ id: 'hide', do: { halve: true } })],
  }).value;
  const state = newGame(rules, { characters: { juno: { abilities: ['dive'] } } });
  expect(availableMoves(rules, state, 'juno').flatMap(({ id, closed }) => (closed ? [] : id))).toEqual([
    'dive',
    'more:hide',
  ]);
});

test('a defined move goes in a pack', () => {
  const move = defineMove(starforge, moveOf({ do: { 'gain-momentum': 1 } }));
  const rules = extend(starforge, { id: 'mine', game: 'starforge', moves: [move] }).value;
  expect(finish(rules, sampleGame(), { move: 'mine:dive', actor: 'kira' }).state.characters.kira.momentum).toBe(3);
});

test("a game's own operation or query is not judged as the common one of that name", () => {
  const ownNames = defineGame({
    id: 'own-names',
    name: 'Own Names',
    fields: { character: { luck: { type: 'number', label: 'Luck' } } },
    stats: [],
    operations: (operation) => ({ reroll: operation({ text: 'feel lucky', run: (game) => game.edit({ luck: 1 }) }) }),
    queries: (query) => ({ is: query({ text: 'whether it is so', run: () => true }) }),
    moves: () => [],
  });
  const reactions = [{ id: 'pray', label: 'Pray', when: 'before', if: { is: true }, do: { reroll: true } }];
  const pack = { id: 'faith', game: 'own-names', abilities: [{ id: 'faith', name: 'Faith', reactions }] };
  expect(parsePack(ownNames, pack)).toMatchObject({ ok: true, warnings: [] });
});
