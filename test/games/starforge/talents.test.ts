import { edit } from 'starmoves';
import { extend } from 'starmoves/homebrew';
import { sampleTalents, starforge } from 'starmoves/starforge';
import { expect, test } from 'vitest';
import { finish, rollOf } from '../../support/script.js';
import { fight, STRONG, WEAK } from './support.js';

const rules = extend(starforge, sampleTalents).value;
const holding = (talent, position) =>
  edit(rules, fight({ initiative: true, position }), 'kira', { abilities: [`talents:${talent}`] });
const strike = (state, ...replies) =>
  finish(rules, state, { move: 'strike', actor: 'kira', args: { weapon: 'pistol' } }, ...replies);

test('Deadeye adds +1 to Strike and +1 harm to its strong hit, but only At a Distance', () => {
  const result = (turn) => [rollOf(turn).total, turn.state.foes.pack.ticks / 4];
  expect(result(strike(holding('deadeye', 'at-a-distance'), STRONG))).toEqual([9, 4]);
  expect(result(strike(holding('deadeye', 'at-a-distance'), WEAK))).toEqual([9, 2]);
  expect(result(strike(holding('deadeye', 'in-close'), STRONG))).toEqual([8, 3]);
});

test('Hull-breaker rolls the action die again, In Close and once a scene', () => {
  const turn = strike(holding('hull-breaker', 'in-close'), [1, 5, 6], 'talents:second-swing', [5]);
  expect(rollOf(turn)).toMatchObject({ dice: [5, 5, 6], outcome: 'strong-hit' });
  expect(strike(turn.state, WEAK).prompts).toHaveLength(1);
  expect(strike(holding('hull-breaker', 'hidden'), WEAK).prompts).toHaveLength(1);
});
