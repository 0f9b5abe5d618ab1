import { edit, start } from 'starmoves';
import { expect, test } from 'vitest';
import { finish } from '../support/script.js';
import { ann, crew, toy } from './toy.js';

/** Everyone is ashore, and the tug holds this ability. Bo may not command it. */
function ashore(move, ability) {
  const rules = toy(move, {
    abilities: [{ id: 'drone', name: 'Drone', ...ability }],
    aboard: () => '',
    commands: (_state, character) => character !== 'bo',
  });
  return [rules, crew(rules, { ships: { tug: { name: 'Tug', abilities: ['drone'] } } })];
}

const warms = { hooks: [{ on: 'end', do: { gain: { heat: 1 } } }] };
const heatOf = (game, actor) => finish(...game, { ...ann, actor }).state.characters[actor].heat;

test('only a remote ability serves those ashore, and only those who command its ship', () => {
  expect(heatOf(ashore({}, warms), 'ann')).toBe(0);
  expect(heatOf(ashore({}, { ...warms, remote: true }), 'ann')).toBe(1);
  expect(heatOf(ashore({}, { ...warms, remote: true }), 'bo')).toBe(0);
});

test('a remote ability grants its moves while its condition holds of the ship', () => {
  const [rules, state] = ashore({ learned: true }, { remote: true, grants: ['try'], if: '$actor.hull' });
  expect(start(rules, state, ann).status).toBe('done');
  expect(start(rules, edit(rules, state, 'tug', { hull: 0 }), ann).status).toBe('rejected');
});

test('a ship that is picked during a move brings its amendments and hooks, once', () => {
  const params = {
    harm: { type: 'number', label: 'How much?', max: 5 },
    ship: { type: 'choice', label: 'Which?', from: '$ships' },
  };
  const game = ashore({ params, do: { lose: { hull: '$harm' } } }, { ...warms, amends: [{ moves: ['try'], add: -1 }] });
  for (const named of [{}, { ship: 'tug' }]) {
    const { state } = finish(...game, { ...ann, ...named, args: { harm: 3 } });
    expect([state.ships.tug.hull, state.characters.ann.heat]).toEqual([1, 1]);
  }
});
