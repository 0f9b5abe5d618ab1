import { loadPending } from 'starmoves';
import { chainOdds } from 'starmoves/odds';
import { describe, expect, test } from 'vitest';
import { eventsOf, finish, openIds, pause, rollOf } from '../support/script.js';
import { ann, crew, notesOf, rule, toy } from './toy.js';

const burn = {
  text: 'burn for {amount}',
  params: { amount: { type: 'number', min: 1, default: 1 }, extra: { type: 'number', default: 0 } },
  run: (game, { amount, extra }) => game.edit({ heat: amount + extra }),
};

/** Ann alone holds an ability with these amendments. */
function amending(amends, steps, moves = []) {
  const rules = toy({ do: steps }, { moves, operations: { burn }, abilities: [{ id: 'ward', name: 'Ward', amends }] });
  return [rules, crew(rules, { ann: { abilities: ['ward'] } })];
}

const heat = ({ state }) => [state.characters.ann.heat, state.characters.bo.heat, state.foes.rat.heat];

describe('amendments', () => {
  const everyone = { burn: 3, on: ['$actor', 'bo', 'rat'] };

  test('change what their holder takes, or else what they deal', () => {
    const taken = finish(...amending([{ operation: 'burn', add: -1 }], everyone), ann);
    expect([heat(taken), notesOf(taken)]).toEqual([[2, 3, 3], ['Ward makes it 2, not 3.']]);
    expect(heat(finish(...amending([{ operation: 'burn', add: 1, dealt: true }], everyone), ann))).toEqual([3, 4, 4]);
    expect(
      heat(finish(...amending([{ operation: 'burn', add: -1 }], { burn: 3, on: 'ann' }), { ...ann, actor: 'bo' })),
    ).toEqual([2, 0, 0]);
  });

  test('can say what they do in their own words, and be stored before they have', () => {
    const game = amending([{ operation: 'burn', add: '1d4', text: 'It flares to {amount}.' }], { burn: 1 });
    expect(loadPending(game[0], JSON.stringify(pause(...game, ann).pending)).ok).toBe(true);
    expect(notesOf(finish(...game, ann, [3]))).toEqual(['It flares to 4.']);
  });

  test('can add dice, and be stored while they are in the air', () => {
    const game = amending([{ operation: 'burn', add: '1d4', dealt: true }], { burn: 1, on: 'rat' });
    expect(loadPending(game[0], JSON.stringify(pause(...game, ann).pending)).ok).toBe(true);
    expect(heat(finish(...game, ann, [3]))).toEqual([0, 0, 4]);
    expect(chainOdds(...game, ann, { question: (state) => state.foes.rat.heat }).answers[5].fraction).toBe('1/4');
  });

  test('stack in order, and an amount brought to nothing does nothing', () => {
    const halve = { operation: 'burn', becomes: { 'divide-up': ['$amount', 2] } };
    expect(heat(finish(...amending([halve, { operation: 'burn', add: -1 }], { burn: 5 }), ann))[0]).toBe(2);
    expect(heat(finish(...amending([{ operation: 'burn', add: -3 }], { burn: true }), ann))[0]).toBe(0);
  });

  test('reach a further argument, a field, and the parameter of a knock-on move', () => {
    expect(heat(finish(...amending([{ operation: 'burn', argument: 'extra', add: 2 }], { burn: 1 }), ann))[0]).toBe(3);
    const fields = finish(
      ...amending([{ operation: 'gain', argument: 'heat', add: 1 }], { gain: { heat: 1, sharp: 1 } }),
      ann,
    );
    expect(fields.state.characters.ann).toMatchObject({ heat: 2, sharp: 3 });
    const hurt = {
      id: 'hurt',
      params: { amount: { type: 'number', label: 'How much?', max: 5 } },
      do: { gain: { heat: '$amount' } },
    };
    expect(heat(finish(...amending([{ moves: ['hurt'], add: -1 }], { move: 'hurt' }, [hurt]), ann, 3))[0]).toBe(2);
  });

  test('may ask and pay, and wait on a condition', () => {
    const pay = {
      choose: [0, 1],
      options: [{ id: 'pay', label: 'Pay', do: [{ lose: { luck: 1 } }, { let: { amount: 1 } }] }],
    };
    const amends = [{ operation: 'burn', if: { 'at-least': ['$amount', 3] }, do: pay }];
    expect(finish(...amending(amends, { burn: 4 }), ann, 'pay').state.characters.ann).toMatchObject({
      heat: 1,
      luck: 2,
    });
    expect(heat(finish(...amending(amends, { burn: 2 }), ann))[0]).toBe(2);
  });

  test("an offer's last as long as the move that it was taken on", () => {
    const offers = [{ amends: [{ operation: 'burn', add: 2, dealt: true }] }];
    const rules = toy({ roll: 'cool', hit: { burn: 1, on: 'rat' } }, { operations: { burn }, ...rule({ offers }) });
    expect(['rule', []].map((use) => heat(finish(rules, crew(rules), ann, use, [6, 6]))[2])).toEqual([3, 1]);
  });
});

describe('arithmetic', () => {
  test.each([
    [{ minus: [2, 5] }, '-3'],
    [{ less: [2, 5] }, '0'],
    [{ less: [5, '$actor.sharp'] }, '3'],
    [{ times: [3, -2] }, '-6'],
    [{ 'divide-up': [5, 2] }, '3'],
    [{ 'divide-down': [5, 2] }, '2'],
    [{ below: [2, 2] }, 'false'],
    [{ either: ['$actor.heat', 'hot', 'cold'] }, 'cold'],
    [{ entry: [[7, 8, 9], 2] }, '8'],
  ])('%j is %s', (value, shown) => {
    const rules = toy({ do: [{ let: { value } }, '{value}'] });
    expect(notesOf(finish(rules, crew(rules), ann))).toEqual([shown]);
  });
});

describe('plain dice', () => {
  test.each([
    ['$actor.weapon', [8]],
    ['{actor.sharp}d6kh1', [6, 6]],
  ])('%s comes from the sheet', (dice, sides) => {
    const rules = toy({ do: { dice, as: 'damage' } });
    expect(pause(rules, crew(rules), ann).prompt.sides).toEqual(sides);
  });

  test('can be reacted to by name', () => {
    const reactions = [{ id: 'again', label: 'Again', dice: 'damage', do: { reroll: 1 } }];
    const steps = [{ dice: 'd4', as: 'other' }, { dice: 'd4', as: 'damage' }, { gain: { heat: '$damage' } }];
    const rules = toy({ do: steps }, rule({ reactions }));
    expect(loadPending(rules, JSON.stringify(pause(rules, crew(rules), ann, [1], [1]).pending)).ok).toBe(true);
    const turn = finish(rules, crew(rules), ann, [1], [1], 'again', [4]);
    expect(heat(turn)[0]).toBe(4);
    expect(eventsOf(turn, 'dice').at(-1)).toMatchObject({ total: 4, first: { total: 1 } });
    const policy = (prompt) => (prompt.roll.total < 3 ? { pick: ['again'] } : undefined);
    const { answers } = chainOdds(rules, crew(rules), ann, { policy, question: (state) => state.characters.ann.heat });
    expect(answers[4].fraction).toBe('3/8');
  });
});

describe('paths into fields', () => {
  const play = (move, sheet, ...replies) => {
    const rules = toy(move);
    return finish(rules, crew(rules, { ann: sheet }), { ...ann, target: 'bo' }, ...replies);
  };

  test('a field can be picked in play', () => {
    const pick = { choose: 1, from: '$stats', as: 'stat' };
    const rules = toy({ do: pick });
    expect(openIds(pause(rules, crew(rules), ann).prompt)).toEqual(['cool', 'sharp']);
    const turn = play({ do: [pick, { gain: { $stat: 1 } }, 'now {actor.$stat}'] }, {}, 'sharp');
    expect([turn.state.characters.ann.sharp, notesOf(turn)]).toEqual([3, ['now 3']]);
  });

  test('a record holds a number for each other character, which starts at 0', () => {
    const move = { roll: '$actor.bonds.$target', after: { gain: { 'bonds.$target': 1 } } };
    const first = play(move, {}, [1, 1]);
    expect([rollOf(first).modifiers, first.state.characters.ann.bonds]).toEqual([
      [{ source: 'bonds', add: 0 }],
      { bo: 1 },
    ]);
    expect(rollOf(play(move, { bonds: { bo: 2, cy: 5 } }, [1, 1])).total).toBe(4);
  });

  test('a list can be added to, ticked up to a cap, read and taken from', () => {
    const begin = [{ ask: 'Called?', as: 'clock', type: 'text' }, { 'add-to': { notes: { name: '$clock', size: 4 } } }];
    const turn = play(
      { do: [...begin, { gain: { 'notes.$clock.filled': 5 } }, '{actor.notes.$clock.filled}'] },
      { notes: [{ name: 'Old' }] },
      { text: 'Dr. No' },
    );
    expect(turn.state.characters.ann.notes).toEqual([
      { name: 'Old', size: 0 },
      { name: 'Dr. No', size: 4, filled: 4 },
    ]);
    expect([notesOf(turn), eventsOf(turn, 'overflow')[0].lost]).toEqual([['4'], 1]);
    const removed = play(
      { do: [{ choose: 1, from: '$actor.notes', as: 'note' }, { 'remove-from': { notes: '$note' } }] },
      turn.state.characters.ann,
      'Old',
    );
    expect(removed.state.characters.ann.notes.map(({ name }) => name)).toEqual(['Dr. No']);
  });
});
