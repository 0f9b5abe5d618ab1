import fc from 'fast-check';
import { edit, newGame, read } from 'starmoves';
import * as game from 'starmoves/starscape';
import { expect, test } from 'vitest';
import { deepFreeze, refusal } from '../../support/script.js';
import { CONDITIONS, SYSTEMS } from './support.js';

const { starscape } = game;
const state = deepFreeze(newGame(starscape, { characters: { a: {} }, ships: { s: {} }, foes: { f: {} } }));
const [character, ship, foe] = [state.characters.a, state.ships.s, state.foes.f];
const plan = deepFreeze(game.beginPlan(state.crew, ['a', 'b', 'c']));

test('Trust starts at 3, and each amount has its name', () => {
  expect(read(starscape, state, 'a', 'trustLevel')).toBe('Trusted');
  const names = [0, 1, 2, 3, 4, 5].map((trust) => game.trustLevel({ ...character, trust }));
  expect(names).toEqual(['Distrusted', 'Suspected', 'Doubted', 'Trusted', 'Respected', 'Esteemed']);
});

test('Trust stops at 5, and none can be burned or wagered that is not held', () => {
  expect([game.gainTrust(character, 9).trust, game.burnTrust(character, 3).trust]).toEqual([5, 0]);
  expect(refusal(() => game.burnTrust(character, 4)).message).toBe('a holds 3 Trust, and cannot burn 4.');
  expect(refusal(() => game.wagerTrust(character, 4)).code).toBe('not-enough-trust');
});

test('a wager returned leaves the sheet as it was, and one lost is as if burned', () => {
  const stakes = fc.integer({ min: 0, max: 5 }).chain((trust) => fc.tuple(fc.constant(trust), fc.nat(trust)));
  fc.assert(
    fc.property(stakes, ([trust, amount]) => {
      const staked = game.wagerTrust({ ...character, trust }, amount);
      expect(staked).toMatchObject({ trust: trust - amount, wagered: amount });
      expect(game.returnWager(staked)).toEqual({ ...character, trust });
      expect(game.loseWager(staked)).toEqual({ ...character, trust: trust - amount });
    }),
  );
});

test.each([-1, 0.5, Number.NaN, '1', null])('no reducer takes an amount of %s', (amount) => {
  const { gainTrust, burnTrust, wagerTrust, returnWager, loseWager, markXp } = game;
  const addToPool = (sheet, trust) => game.addToPool(plan, 'a', sheet, trust);
  for (const reducer of [gainTrust, burnTrust, wagerTrust, returnWager, loseWager, markXp, addToPool]) {
    expect(refusal(() => reducer(character, amount)).path).toEqual(['amount']);
  }
});

test('XP is marked one at a time unless told otherwise', () => {
  expect(game.markXp(game.markXp(character), 2).xp).toBe(3);
});

test('each of the ten Conditions can be marked once and cleared, on crew and opponents alike', () => {
  expect(starscape.fields.character.marked.of.options).toEqual(CONDITIONS);
  for (const sheet of [character, foe]) {
    for (const id of CONDITIONS) {
      const marked = game.markCondition(sheet, id);
      expect(marked.marked).toEqual([id]);
      expect(refusal(() => game.markCondition(marked, id)).code).toBe('already-marked');
      expect(game.clearCondition(marked, id)).toEqual(sheet);
    }
    expect(refusal(() => game.markCondition(sheet, 'constructor')).code).toBe('unknown-condition');
    expect(refusal(() => game.clearCondition(sheet, 'angry')).code).toBe('not-marked');
  }
});

test('`conditions` counts what is marked, and cannot be set', () => {
  expect(read(starscape, edit(starscape, state, 'a', { marked: ['angry', 'afraid'] }), 'a', 'conditions')).toBe(2);
  expect(refusal(() => edit(starscape, state, 'a', { conditions: 1 })).code).toBe('read-only');
});

test.each(SYSTEMS)('%s has two damage boxes, and is inoperable with both marked', (system) => {
  const once = game.damageShip(ship, system);
  const twice = game.damageShip(once, system);
  expect([game.inoperableSystems(once), game.inoperableSystems(twice)]).toEqual([[], [system]]);
  expect(refusal(() => game.damageShip(twice, system)).code).toBe('inoperable');
  expect(game.repairShip(twice, system)).toEqual(once);
});

test('only a known system can be damaged, and only a damaged one repaired', () => {
  expect(refusal(() => game.damageShip(ship, '__proto__')).code).toBe('unknown-system');
  expect(refusal(() => game.repairShip(ship, 'weapons')).code).toBe('not-damaged');
});

test('a team is three different characters or more, and only they add to its pool', () => {
  expect(refusal(() => game.beginPlan(state.crew, ['a', 'b', 'b'])).code).toBe('small-team');
  expect(refusal(() => game.beginPlan(state.crew, ['a', 'b', '__proto__'])).code).toBe('reserved-id');
  expect(refusal(() => game.addToPool(plan, 'constructor', character, 1)).code).toBe('not-in-team');
  expect(refusal(() => game.addToPool(plan, 'a', character, 4)).code).toBe('not-enough-trust');
});

test("a pool is its team's until the plan succeeds, and then everyone's until it expires", () => {
  const { crew } = game.addToPool(plan, 'a', character, 2);
  expect([game.poolOpenTo(crew, 'b'), game.poolOpenTo(crew, 'd')]).toEqual([2, 0]);
  const left = game.endPlan(game.spendPool(crew, 'b'), 'success');
  expect([game.poolOpenTo(left, 'd'), game.poolOpenTo(game.expirePool(left), 'd')]).toEqual([1, 0]);
  expect(refusal(() => game.endPlan(crew, true)).code).toBe('unknown-result');
});

test('a pool set by hand, with no team, is open to all for the session', () => {
  const crew = { ...state.crew, pool: 2 };
  expect([game.spendPool(crew, 'a').pool, game.expirePool(crew).pool]).toEqual([1, 0]);
});

test('an Assist replaces the lower die that counts', () => {
  expect(game.assistedDie({ dice: [1, 5, 3], kept: [1, 2] })).toBe(2);
});
