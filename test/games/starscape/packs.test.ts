import { newGame, read } from 'starmoves';
import { extend } from 'starmoves/homebrew';
import { damageShip, inoperableSystems, markCondition, starscape } from 'starmoves/starscape';
import { expect, test } from 'vitest';
import { eventsOf, finish, openIds, pause, refusal, rollOf } from '../../support/script.js';

function gameWith(pack, sheet = {}) {
  const result = extend(starscape, { id: 'p', game: 'starscape', ...pack });
  expect(result.issues).toBeUndefined();
  const characters = { a: sheet, b: { muted: ['assist'] } };
  return [result.value, newGame(result.value, { characters, ships: { s: {} } })];
}

const influence = { move: 'influence', actor: 'a' };

test("a pack's Conditions take the place of the defaults, and one can carry an ability", () => {
  const [rules, state] = gameWith({
    replaces: ['conditions'],
    conditions: [
      { id: 'numb', name: 'Numb', ability: 'slow' },
      { id: 'bitter', name: 'Bitter' },
    ],
    abilities: [{ id: 'slow', name: 'Slow', modifiers: [{ add: -1 }] }],
  });
  const turn = finish(rules, state, influence, [3, 4], 'p:numb');
  expect(openIds(turn.prompts[1])).toEqual(['p:numb', 'p:bitter']);
  expect(rollOf(finish(rules, turn.state, influence, [3, 4])).total).toBe(6);
});

test("a pack's systems take the place of the defaults, each with its own boxes", () => {
  const [rules, state] = gameWith({
    replaces: ['systems'],
    systems: [
      { id: 'sails', name: 'Sails', boxes: 1 },
      { id: 'hull', name: 'Hull' },
    ],
  });
  const turn = finish(rules, state, { move: 'prove-your-worth', actor: 'a' }, [3, 4], 'damage', 'p:sails');
  expect(openIds(turn.prompts[2])).toEqual(['p:sails', 'p:hull']);
  expect(read(rules, turn.state, 's', 'inoperable')).toEqual(['p:sails']);
});

test("a reducer knows a pack's Conditions and systems only when it is given the rules", () => {
  const [rules, { characters, ships }] = gameWith({
    conditions: [{ id: 'numb', name: 'Numb' }],
    systems: [{ id: 'sails', name: 'Sails', boxes: 1 }],
  });
  expect(markCondition(characters.a, 'p:numb', rules).marked).toEqual(['p:numb']);
  expect(inoperableSystems(damageShip(ships.s, 'p:sails', rules), rules)).toEqual(['p:sails']);
  expect(refusal(() => markCondition(characters.a, 'p:numb')).code).toBe('unknown-condition');
  expect(refusal(() => damageShip(ships.s, 'p:sails')).code).toBe('unknown-system');
});

test('a pack can rename a Trust level, and move the Trust that Connect rewards', () => {
  const [rules, state] = gameWith({ levels: [{ id: 'known', name: 'Known', trust: 3 }], settings: { trusted: 4 } });
  expect(read(rules, state, 'a', 'trustLevel')).toBe('Known');
  expect(pause(rules, state, { move: 'connect', actor: 'a' }, []).prompt.roll.modifiers).toEqual([]);
});

test('a pack can roll a stat of its own in place of a default one', () => {
  const pack = {
    fields: { character: { charm: { type: 'number', label: 'Charm', min: -1, max: 3 } } },
    stats: ['charm'],
    abilities: [{ id: 'charming', name: 'Charm', everyone: true, modifiers: [{ stats: ['savvy'], stat: 'charm' }] }],
  };
  const [rules, state] = gameWith(pack, { 'p:charm': 3, savvy: -1 });
  expect(rollOf(finish(rules, state, influence, [3, 4])).total).toBe(10);
});

test("a pack's moves can mark a named Condition, damage a system and repair it, and none goes past its end", () => {
  const made = (id, steps) => ({ id, name: id, trigger: 'When you try', do: steps });
  const [rules, state] = gameWith({
    moves: [
      made('overload', [{ 'mark-named': ['reckless'] }, { 'damage-ship': 'weapons' }]),
      made('patch', { 'repair-ship': 'weapons' }),
    ],
  });
  const thrice = (move, from) => [1, 2, 3].reduce((turn) => finish(rules, turn.state, { move, actor: 'a' }), from);
  const worn = thrice('p:overload', { state });
  expect([worn.state.characters.a.marked, worn.state.ships.s.damage]).toEqual([['reckless'], ['weapons', 'weapons']]);
  expect(eventsOf(worn, 'overflow')).toMatchObject([{ id: 's', field: 'damage', lost: 1 }]);
  expect(thrice('p:patch', worn).state.ships.s.damage).toEqual([]);
});
