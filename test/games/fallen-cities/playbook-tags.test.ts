import { dealDamage, findSalvage, sufferReload, sufferStress, takeDamage } from 'starmoves/fallen-cities';
import { expect, test } from 'vitest';
import { rulesWith } from './pack.js';
import { anaOf, tableFor, VETERAN } from './support.js';

const TAGS = ['defender', 'finisher', 'cool', 'searcher', 'fast'];
const moves = TAGS.map((ability) => ({ name: `Be ${ability}`, ability }));
const rules = rulesWith({ playbooks: [{ id: 'guard', name: 'Guard', moves }] });
const { game, finish } = tableFor(rules);
const state = game({ playbook: 'Guard', playbookMoves: moves.map(({ name }) => name) }, { foes: { drone: {} } });

test.each([
  ['take-damage', { amount: 4 }, { wounds: [{ x: 3 }] }],
  ['suffer-stress', { amount: 2 }, { stress: 1 }],
  ['find-salvage', { amount: 1 }, { salvage: 2 }],
  ['run-dry', {}, { mustReload: false }],
])('a tag that a playbook move gives applies to %s', (move, args, after) => {
  expect(anaOf(finish(state, { move, args }))).toMatchObject({ ...after, abilities: [] });
});

test('a Finisher by playbook defeats a foe who would be 1 short', () => {
  expect(finish(state, { move: 'deal-damage', args: { amount: 2 } }).state.foes.drone.damage).toBe(3);
});

test('a reducer that is given the rules applies those tags too', () => {
  const { ana } = state.characters;
  expect(takeDamage(ana, 4, rules).wounds).toMatchObject([{ x: 3 }]);
  expect(dealDamage(state.foes.drone, ana, { damage: 2 }, rules).damage).toBe(3);
  expect(sufferStress(ana, 2, rules).stress).toBe(1);
  expect(findSalvage(ana, 1, rules).salvage).toBe(2);
  expect(sufferReload(ana, rules).mustReload).toBe(false);
});

test('a cross-trained move gives its tag too', () => {
  const trained = game({ playbook: 'Medic', crossTraining: [{ name: 'Be fast', playbook: 'Guard' }] });
  expect(anaOf(finish(trained, { move: 'run-dry' })).mustReload).toBe(false);
});

test('when every listed playbook is in play, a second character may take any', () => {
  const veteran = game({ ...VETERAN, playbook: 'Guard' });
  const args = { option: 'second-character', playbook: 'Guard', name: 'Cy', agreed: true };
  const turn = finish(veteran, { move: 'advance', args }, 'Be cool', 'Be fast');
  expect(turn.state.characters.cy).toMatchObject({ playbook: 'Guard', playbookMoves: ['Be cool', 'Be fast'] });
});
