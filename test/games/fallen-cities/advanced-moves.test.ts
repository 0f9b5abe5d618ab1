import { answer, edit, read, removeEntity } from 'starmoves';
import { fallenCities } from 'starmoves/fallen-cities';
import { describe, expect, test } from 'vitest';
import { closedIds, eventsOf, rollOf } from '../../support/script.js';
import { anaOf, finish, game, MISS, pause, rejection, STRONG, traitRoll, WEAK } from './support.js';

test.each(['form-a-squad', 'create-an-opportunity', 'headshot', 'the-undiscovered-country', 'blink'])(
  '%s must be learned, and its miss goes to the GM',
  (move) => {
    expect(rejection(game(), { move }).message).toMatch(/not learned/);
    const turn = finish(game({ abilities: [move] }), { move }, MISS);
    expect(eventsOf(turn, 'gm-move')).toHaveLength(1);
    expect(eventsOf(turn, 'change').map(({ field }) => field)).toEqual(move === 'blink' ? ['rift'] : []);
  },
);

describe('Form a Squad', () => {
  const state = game(
    { abilities: ['form-a-squad'], hx: { bo: 2 } },
    { characters: { cy: {} }, foes: { ogre: { toughness: 9 } } },
  );
  const form = (...others) => ({ move: 'form-a-squad', target: 'bo', args: { others } });
  const leaders = ({ state }) => ['ana', 'bo', 'cy'].map((id) => state.characters[id].squadLeader);

  test('rolls the lowest Hx of those named', () => {
    expect(rollOf(finish(state, form(), [1, 1])).total).toBe(4);
    expect(rollOf(finish(state, form('cy'), [1, 1])).total).toBe(2);
  });

  test('on a 10+, its members deal 1 more damage and take 1 less', () => {
    const formed = finish(state, form(), STRONG);
    expect(leaders(formed)).toEqual(['ana', 'ana', '']);
    const dealt = (actor) => finish(formed.state, { move: 'deal-damage', actor }, 2).state.foes.ogre.damage;
    const taken = (actor) =>
      finish(formed.state, { move: 'take-damage', actor }, 2).state.characters[actor].wounds[0].x;
    expect([dealt('bo'), taken('bo'), dealt('cy'), taken('cy')]).toEqual([3, 1, 2, 2]);
  });

  test('a 7–9 gives Busy, and +1 to the next attempt alone', () => {
    const busy = finish(state, form(), MISS);
    expect([anaOf(busy).abilities, leaders(busy)]).toEqual([
      ['form-a-squad', 'busy'],
      ['', '', ''],
    ]);
    const between = finish(busy.state, traitRoll(), MISS);
    const again = finish(between.state, form(), WEAK);
    expect([rollOf(between).total, rollOf(again).total]).toEqual([6, 10]);
    expect(anaOf(again)).toMatchObject({ abilities: ['form-a-squad'], modifiers: [] });
    expect(anaOf(finish(busy.state, { move: 'end-scene', actor: 'gm' })).abilities).toEqual(['form-a-squad']);
  });

  test('a squad ends when its leader leaves, or is left alone', () => {
    const leave = (turn, actor) => finish(turn.state, { move: 'leave-the-squad', actor });
    const three = finish(state, form('cy'), STRONG);
    expect(leaders(leave(three, 'ana'))).toEqual(['', '', '']);
    expect(leaders(leave(three, 'bo'))).toEqual(['ana', '', 'ana']);
    expect(leaders(leave(leave(three, 'bo'), 'cy'))).toEqual(['', '', '']);
    expect(leaders(finish(three.state, form(), STRONG))).toEqual(['ana', 'ana', '']);
  });
});

describe('Create an Opportunity', () => {
  const create = { move: 'create-an-opportunity' };
  const abilities = [create.move];

  test('rolls a tenth of Rift, and a 10+ costs nothing', () => {
    const turn = finish(game({ abilities, rift: 29 }), create, [4, 4]);
    expect([rollOf(turn).total, anaOf(turn).stress, eventsOf(turn, 'fallen-cities:opportunity').length]).toEqual([
      10, 0, 1,
    ]);
  });

  test('a 7–9 costs 1 Stress, and a team mate must act on ten words', () => {
    const said = { text: '1 2 3 4 5 6 7 8 9 10 eleven' };
    const turn = finish(game({ abilities }, { characters: { cy: {} } }), create, WEAK, 'cy', said, { text: 'Pull it' });
    expect(anaOf(turn).stress).toBe(1);
    expect(turn.prompts.slice(1).map(({ waitingOn }) => waitingOn)).toEqual([['gm'], ['ana'], ['cy']]);
    expect(turn.prompts[3].text).toContain('"1 2 3 4 5 6 7 8 9 10"');
    expect(turn.events.at(-1).type).toBe('fallen-cities:opportunity-lost');
  });

  test('alone, a 7–9 only costs the Stress', () => {
    expect(anaOf(finish(game({ abilities }, { characters: { bo: { away: true } } }), create, WEAK)).stress).toBe(1);
  });
});

describe('Headshot', () => {
  const foes = {
    rat: { toughness: 4, armour: 9, group: 'Pack' },
    pup: { group: 'Pack' },
    ogre: { toughness: 5, group: 'Clan' },
  };
  const state = game({ abilities: ['headshot'], alert: 1 }, { foes });
  const atRat = { move: 'headshot', target: 'rat' };

  test.each([
    [[4, 5], 0],
    [[3, 3], 1],
  ])('on %j it slays, and breaks up that group, at %i cost', (dice, costs) => {
    const turn = finish(state, atRat, dice);
    const of = (field) => Object.keys(foes).map((id) => read(fallenCities, turn.state, id, field));
    expect([of('defeated'), of('group')]).toEqual([
      [true, false, false],
      ['', '', 'Clan'],
    ]);
    expect(eventsOf(turn, 'fallen-cities:cost')).toHaveLength(costs);
  });

  test('a miss leaves the foes be', () => {
    expect(finish(state, atRat, [2, 3]).state).toEqual(state);
  });

  test('a foe that takes 5 damage is major, and closed', () => {
    expect(closedIds(pause(state, { move: 'headshot' }).prompt)).toEqual(['ogre']);
    expect(rejection(state, { move: 'headshot', target: 'ogre' }).message).toMatch(/major/);
  });

  test('a foe who turns out to be major before the dice fall survives', () => {
    const toughened = edit(fallenCities, state, 'rat', { toughness: 5 });
    expect(answer(fallenCities, toughened, pause(state, atRat).pending, { dice: STRONG })).toMatchObject({
      status: 'done',
      state: toughened,
    });
  });

  test('with no foe on a sheet, the table is told', () => {
    expect(
      eventsOf(finish(game({ abilities: ['headshot'] }), { move: 'headshot' }, STRONG), 'fallen-cities:slain'),
    ).toHaveLength(1);
  });
});

test.each([
  ['its leader', 'bo'],
  ['all but its leader', 'ana'],
])('a squad that loses %s from the game is no Small Team', (_, squadLeader) => {
  const squad = game({ squadLeader }, { characters: { bo: { squadLeader } }, foes: { drone: {} } });
  const alone = removeEntity(fallenCities, squad, 'bo');
  const dealt = (state) => finish(state, { move: 'deal-damage', args: { amount: 1 } }).state.foes.drone.damage;
  expect([dealt(squad), dealt(alone)]).toEqual([2, 1]);
  expect(anaOf(finish(alone, { move: 'take-damage', args: { amount: 2 } }))).toMatchObject({
    squadLeader: '',
    wounds: [{ x: 2 }],
  });
});
