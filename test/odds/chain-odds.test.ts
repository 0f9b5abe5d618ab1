import { answer, edit, start } from 'starmoves';
import { chainOdds } from 'starmoves/odds';
import { sampleGame, starforge } from 'starmoves/starforge';
import { expect, test } from 'vitest';
import { deepFreeze, refusal } from '../support/script.js';
import { action, fraction } from './closed-forms.js';
import { faceDanger, hold, isDead, reckless, tiny } from './games.js';

const hurt = (fields) => deepFreeze(edit(starforge, sampleGame(), 'kira', { health: 1, ...fields }));
const fractionsOf = ({ answers }) =>
  Object.fromEntries(Object.entries(answers).map(([key, each]) => [key, each.fraction]));

function sumsToOne({ answers, unresolved }) {
  const parts = [...Object.values(answers), unresolved].map((each) => each.fraction.split('/').map(BigInt));
  const [above, below] = parts.reduce(([a, b], [c, d]) => [a * d + c * b, b * d]);
  return above === below;
}

test('Face Danger, Endure Harm, the table, Face Death and the vow multiply out, with little work', () => {
  const [missIron, weakIron] = action(2);
  const [missHeart, weakHeart] = action(1);
  const deaths = (missIron + weakIron) * missIron * (missHeart * 600 + weakHeart * missHeart);
  const odds = chainOdds(starforge, hurt(), faceDanger, { policy: reckless, question: isDead, budget: 20_000 });
  expect(odds.answers.true.fraction).toBe(fraction(deaths, 600 ** 4 * 10));
  expect(odds.unresolved).toEqual({ fraction: '0/1', probability: 0 });
  expect(sumsToOne(odds)).toBe(true);
});

test('grouping the dice gives what playing all 600 falls gives, burn and all', () => {
  const state = edit(starforge, sampleGame(), 'kira', { momentum: 6 });
  const policy = ({ kind, key, roll }) => {
    if (kind === 'reaction') return { pick: roll.dice[0] % 2 ? ['burn-momentum'] : [] };
    return { pick: [key === 'face-danger/cost' ? 'delayed' : 'story'] };
  };
  const question = ({ characters }) => characters.kira.momentum;
  const counts = {};
  for (let fall = 0; fall < 600; fall++) {
    const dice = [Math.floor(fall / 100) + 1, (Math.floor(fall / 10) % 10) + 1, (fall % 10) + 1];
    let turn = start(starforge, state, faceDanger);
    while (turn.status === 'paused') {
      turn = answer(starforge, turn.state, turn.pending, turn.prompt.kind === 'dice' ? { dice } : policy(turn.prompt));
    }
    counts[question(turn.state)] = (counts[question(turn.state)] ?? 0) + 1;
  }
  expect(fractionsOf(chainOdds(starforge, state, faceDanger, { policy, question }))).toEqual(
    Object.fromEntries(Object.entries(counts).map(([key, count]) => [key, fraction(count, 600)])),
  );
});

test('the best burn is taken along a chain', () => {
  const policy = { 'face-danger/cost': 'supply', 'pay-the-price/price': 'story' };
  const question = ({ crew }) => crew.supply;
  const { answers } = chainOdds(starforge, hurt({ momentum: 7 }), faceDanger, { policy, question, reactions: 'best' });
  expect(answers[4].fraction).toBe(fraction(action(2, 7, true)[1], 600));
});

test('a policy picks the first option that is open', () => {
  const options = {
    policy: { 'endure-harm/benefit': ['shake-it-off', 'embrace'] },
    question: (s) => s.characters.kira.health,
  };
  const request = { move: 'endure-harm', actor: 'kira', args: { amount: 2 } };
  expect(fractionsOf(chainOdds(starforge, sampleGame(), request, options))).toEqual({ 3: '401/600', 4: '199/600' });
  expect(fractionsOf(chainOdds(starforge, hurt({ health: 5, wounded: true }), request, options))).toEqual({ 3: '1/1' });
});

test('equal states merge: forty coins, a million million leaves, give the binomial', () => {
  const flip = [
    { dice: 'd2', as: 'coin' },
    { if: { is: ['$coin', 2] }, then: { gain: { hold: 1 } } },
  ];
  const odds = chainOdds(...tiny({ do: { each: 40, do: flip } }), { question: hold });
  expect(odds.answers[20].fraction).toBe(fraction(137_846_528_820, 2 ** 40));
  expect(odds.unresolved.probability).toBe(0);
});

test('a total that the move keeps is not merged away', () => {
  const { answers } = chainOdds(...tiny({ roll: 0, as: 'total', after: { gain: { hold: '$total' } } }), {
    question: hold,
  });
  expect([answers[7].fraction, answers[8].fraction]).toEqual(['1/6', '5/36']);
});

const table = (...blocks) => ({
  tables: [
    {
      id: 'loop',
      name: 'Loop',
      dice: `d${blocks.length}`,
      rows: blocks.map((block, at) => ({ range: at + 1, text: `Row ${at}`, do: block })),
    },
  ],
});
const again = { table: 'loop' };

test('"roll again" is summed exactly', () => {
  const odds = chainOdds(...tiny({ do: again }, table(again, { gain: { hold: 1 } }, 'Nothing.', 'Nothing.')), {
    question: hold,
  });
  expect(fractionsOf(odds)).toEqual({ 0: '2/3', 1: '1/3' });
});

test('a table that never ends is wholly unresolved', () => {
  for (const block of [again, [again, again]]) {
    expect(chainOdds(...tiny({ do: again }, table(block, block)), { question: hold })).toEqual({
      answers: {},
      unresolved: { fraction: '1/1', probability: 1 },
    });
  }
});

test("Pay the Price's table is bracketed ever more tightly as the budget grows", () => {
  // Supply is kept unless the 5 wasteful faces come up: kept = 0.91 + 0.02 kept + 0.02 kept².
  const kept = (0.98 - Math.sqrt(0.98 ** 2 - 4 * 0.02 * 0.91)) / 0.04;
  const policy = (prompt) => {
    if (prompt.key === 'pay-the-price/price') return { pick: ['roll'] };
    return prompt.default ?? { pick: [prompt.options.find(({ closed }) => !closed).id] };
  };
  const question = ({ crew }) => crew.supply === 5;
  const gaps = [100, 5000, 50_000].map((budget) => {
    const odds = chainOdds(
      starforge,
      sampleGame(),
      { move: 'pay-the-price', actor: 'kira' },
      { policy, question, budget },
    );
    const found = odds.answers.true?.probability ?? 0;
    expect(found).toBeLessThan(kept);
    expect(found + odds.unresolved.probability).toBeGreaterThan(kept);
    expect(sumsToOne(odds)).toBe(true);
    return odds.unresolved.probability;
  });
  expect(gaps[1]).toBeLessThan(gaps[0]);
  expect(gaps[2]).toBeLessThan(Math.min(gaps[1], 0.005));
});

test('a move with no dice is certain, and any text is a safe answer', () => {
  const { answers } = chainOdds(...tiny({ do: 'Done.' }), { question: () => '__proto__' });
  expect(Object.entries(answers)).toEqual([['__proto__', { fraction: '1/1', probability: 1 }]]);
});

test.each([
  ['a choice with no answer', { question: isDead }, /pay-the-price\/price|face-danger\/cost/],
  ['no question', { policy: reckless }, /question must be a function/],
  ['an answer that is no value', { policy: reckless, question: () => undefined }, /must return/],
  ['a budget that is no number', { question: isDead, budget: Number.NaN }, /budget/],
])('%s is refused', (_, options, message) => {
  expect(refusal(() => chainOdds(starforge, hurt(), faceDanger, options)).message).toMatch(message);
});
