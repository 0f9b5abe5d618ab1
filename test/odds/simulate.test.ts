import { edit } from 'starmoves';
import { chainOdds, simulate } from 'starmoves/odds';
import { sampleGame, starforge } from 'starmoves/starforge';
import { expect, test } from 'vitest';
import { refusal } from '../support/script.js';
import { faceDanger, hold, reckless, tiny } from './games.js';
import { fightFrom } from './rockstorm.js';

const [rules, state, request] = tiny({ roll: 0, 'strong-hit': { gain: { hold: 1 } } });

test('the simulation and the exact chain agree on every answer', () => {
  const hurt = edit(starforge, sampleGame(), 'kira', { health: 1, momentum: 4 });
  const question = ({ characters: { kira } }) => ['dead', 'dying', 'reeling'].find((flag) => kira[flag]) ?? kira.health;
  const options = { policy: reckless, question, reactions: 'best' };
  const exact = chainOdds(starforge, hurt, faceDanger, options);
  const { answers, runs } = simulate(starforge, hurt, faceDanger, { ...options, seed: 1, runs: 3000 });
  expect(Object.keys(answers).sort()).toEqual(['0', '1', 'dead', 'dying', 'reeling']);
  for (const [key, { probability }] of Object.entries(exact.answers)) {
    expect(Math.abs(answers[key].probability - probability)).toBeLessThan(
      4 * Math.sqrt((probability * (1 - probability)) / runs),
    );
  }
});

test('about 95% of intervals hold the true value', () => {
  const held = Array.from(
    { length: 200 },
    (_, seed) => simulate(rules, state, request, { question: hold, seed, runs: 100 }).answers[1],
  ).filter(({ low, high }) => low <= 1 / 6 && 1 / 6 <= high);
  expect(held.length).toBeGreaterThanOrEqual(180);
  expect(held.length).toBeLessThanOrEqual(198);
});

test("Wilson's interval for 10 of 10 starts at 0.7225, and for none of 10 ends at 0.2775", () => {
  const { answers, unresolved } = simulate(rules, state, request, { question: () => 'always', seed: 1, runs: 10 });
  expect(answers.always).toEqual({ count: 10, probability: 1, low: expect.closeTo(0.7225, 4), high: 1 });
  expect(unresolved).toEqual({ count: 0, probability: 0, low: 0, high: expect.closeTo(0.2775, 4) });
});

test('the seed alone decides the result', () => {
  const run = (seed) =>
    simulate(rules, state, (_, made) => (made < 5 ? request : undefined), { question: hold, seed, runs: 200 });
  expect(run('a')).toEqual(run('a'));
  expect(run('a')).not.toEqual(run('b'));
});

test('a run that wants more than maxMoves is unresolved', () => {
  const options = { question: hold, seed: 1, runs: 1000, maxMoves: 3 };
  const { answers, unresolved } = simulate(rules, state, (now) => (hold(now) ? undefined : request), options);
  expect(unresolved.count + answers[1].count).toBe(1000);
  expect(Math.abs(unresolved.probability - (5 / 6) ** 3)).toBeLessThan(0.06);
});

test('Rockstorm is won more often from the positions that roll more', () => {
  // Kira rolls +3 On the Move, and +1 Hidden.
  const [moving, hidden] = ['on-the-move', 'hidden'].map((position) => fightFrom(position, 80));
  expect(moving.answers.won.low).toBeGreaterThan(hidden.answers.won.high);
  expect(moving.unresolved.count + hidden.unresolved.count).toBe(0);
});

test.each([[{}], [{ seed: 1, runs: 0 }], [{ seed: 1, runs: 1.5 }], [{ seed: 1, maxMoves: -1 }]])(
  '%j is refused',
  (options) => {
    const { path } = refusal(() => simulate(rules, state, request, { question: hold, ...options }));
    expect(path).toEqual([Object.keys(options)[1] ?? 'seed']);
  },
);
