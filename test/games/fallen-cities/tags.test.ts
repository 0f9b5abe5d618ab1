import { applyDefender, applyFinisher, findSalvage, sufferStress } from 'starmoves/fallen-cities';
import { describe, expect, test } from 'vitest';
import { eventsOf, movesOf, openIds, refusal, rollOf } from '../../support/script.js';
import { anaOf, finish, game, MISS, newSession, pause, rejection, STRONG, sheet, traitRoll, WEAK } from './support.js';

const tagged = (...abilities) => game({ abilities });
const bonus = (state, request, ...before) => rollOf(finish(state, request, ...before, [1, 1])).total - 2;

test.each([
  ['stoic', 'I’m a Teapot', 1],
  ['tolerant', 'Withdrawal', 1],
  ['robust', 'Heal', -1],
  ['stout', 'Harm', -1],
  ['centred', 'Freak Out', 1],
  ['predictor', 'Setting a Device', 1],
  ['predictor', 'rift-salt', 1],
  ['trustworthy', 'convince', 1],
  ['keen', 'Read a Site', 1],
  ['observant', 'read-a-face', 1],
  ['spotter', 'Salvage', 1],
  ['hardened', 'Hardway', 1],
  ['empathic', 'First Aid', 1],
  ['trader', 'Market', 1],
  ['leader', 'Command', 1],
  ['wired', 'Recover Comms', 1],
])('%s changes %s by %i, and no other roll', (tag, name, add) => {
  expect(bonus(tagged(tag), traitRoll({ name }))).toBe(add);
  expect(bonus(tagged(tag), traitRoll({ name: 'Juggle' }))).toBe(0);
  expect(bonus(tagged(tag), traitRoll())).toBe(0);
  expect(bonus(tagged(), traitRoll({ name }))).toBe(0);
});

test('Basic Move asks which move it is, so a tag applies without arguments', () => {
  expect(bonus(tagged('stoic'), { move: 'basic-move' }, "I'm a Teapot", 'calm')).toBe(1);
});

test('Robust and Stout each cover one side of Harm&Heal', () => {
  expect(bonus(tagged('robust'), traitRoll({ name: 'Harm' }))).toBe(0);
  expect(bonus(tagged('stout'), traitRoll({ name: 'Heal' }))).toBe(0);
  const [both, unsaid] = [tagged('robust', 'stout'), traitRoll({ name: 'Harm and Heal' })];
  expect(openIds(pause(both, unsaid).prompt)).toEqual(['robust', 'stout']);
  expect([bonus(both, unsaid, 'robust'), bonus(both, unsaid, 'stout'), bonus(both, unsaid, [])]).toEqual([-1, -1, 0]);
});

test('Rapport gives +1 to Help/Hinder with one team mate only', () => {
  const state = game({ abilities: ['rapport'], rapport: 'bo' }, { characters: { cy: {} } });
  const help = traitRoll({ name: 'Help/Hinder' });
  expect(bonus(state, { ...help, target: 'bo' })).toBe(1);
  expect(bonus(state, { ...help, target: 'cy' })).toBe(0);
  expect(bonus(state, { ...traitRoll({ name: 'Convince' }), target: 'bo' })).toBe(0);
  expect(bonus(state, help, 'rapport')).toBe(1);
  expect(bonus(state, { move: 'basic-move' }, 'Help/Hinder', 'bo', 'mind')).toBe(1);
});

test("Cool's box takes one point of Stress in each session", () => {
  const stress = (state, amount) => finish(state, { move: 'suffer-stress' }, amount).state;
  const first = stress(tagged('cool'), 2);
  const second = stress(first, 2);
  expect([first, second, stress(newSession(second), 1)].map((state) => state.characters.ana.stress)).toEqual([1, 3, 3]);
  expect(stress(tagged(), 2).characters.ana.stress).toBe(2);
  expect(sufferStress(sheet({ abilities: ['cool'] }), 0).used).toEqual({});
});

test('a Searcher who finds any Salvage finds 1 more', () => {
  const found = (state, amount) => anaOf(finish(state, traitRoll({ name: 'Salvage' }), WEAK, amount)).salvage;
  expect([found(tagged('searcher'), 2), found(tagged('searcher'), 0), found(tagged(), 2)]).toEqual([3, 0, 2]);
});

test('Forensic earns a Salvage roll on a 10+, which earns no other', () => {
  const state = tagged('forensic', 'spotter');
  const turn = finish(state, traitRoll(), STRONG, 'yes', 'alert', STRONG, 1);
  expect([eventsOf(turn, 'roll').map(({ total }) => total), anaOf(turn).salvage]).toEqual([[10, 11], 1]);
  expect(movesOf(finish(state, traitRoll(), STRONG, 'no'))).toEqual(['trait-roll']);
  expect(movesOf(finish(state, traitRoll(), [4, 5]))).toEqual(['trait-roll']);
});

test('Fast never has to reload', () => {
  expect(anaOf(finish(tagged('fast'), { move: 'run-dry' })).mustReload).toBe(false);
  const dry = finish(tagged(), { move: 'run-dry' });
  expect([anaOf(dry).mustReload, anaOf(finish(dry.state, { move: 'reload' })).mustReload]).toEqual([true, false]);
});

test('Defender turns 4 final damage into 3, and leaves 3 alone', () => {
  expect([4, 3, 0, 9].map(applyDefender)).toEqual([3, 3, 0, 8]);
  const wounds = (amount) =>
    anaOf(finish(game({ abilities: ['defender'], armour: 2 }), { move: 'take-damage' }, amount)).wounds;
  expect([6, 5, 2].map(wounds)).toMatchObject([[{ x: 3, o: 0 }], [{ x: 3, o: 0 }], []]);
});

test('Finisher adds 1 to a blow that falls 1 short', () => {
  expect([2, 3, 4].map((damage) => applyFinisher(damage, 4))).toEqual([2, 4, 4]);
  expect(applyFinisher(0, 1)).toBe(0);
  const hit = (abilities) =>
    finish(game({ abilities }, { foes: { ogre: { toughness: 6, damage: 2, armour: 1 } } }), { move: 'deal-damage' }, 4);
  expect([hit(['finisher']).state.foes.ogre.damage, hit([]).state.foes.ogre.damage]).toEqual([6, 5]);
  expect(eventsOf(hit(['finisher']), 'fallen-cities:defeated')).toMatchObject([{ foe: 'ogre' }]);
});

test('Thrifty provides a resource once a session', () => {
  const { state } = finish(tagged('thrifty'), { move: 'thrifty' }, { text: 'Fuel' });
  expect(rejection(state, { move: 'thrifty' }).message).toMatch(/already used/);
  expect(finish(newSession(state), { move: 'thrifty' }, { text: 'Rope' }).state.crew.resources).toEqual([
    'Fuel',
    'Rope',
  ]);
  expect(rejection(tagged(), { move: 'thrifty' }).message).toMatch(/not learned/);
});

test('Expert gives +1 to one move, once a session, and is kept if declined', () => {
  const state = game({ abilities: ['expert'], expertise: 'Market' });
  const market = traitRoll({ name: 'Market' });
  expect(bonus(state, traitRoll({ name: 'Command' }))).toBe(0);
  const used = finish(finish(state, market, [], MISS).state, market, 'expert', MISS);
  expect([rollOf(used).total, bonus(used.state, market), bonus(newSession(used.state), market, 'expert')]).toEqual([
    7, 0, 1,
  ]);
});

describe('Jinxed', () => {
  const hit = { move: 'take-damage', args: { amount: 2 } };

  test('cancels one setback in each session', () => {
    const spared = finish(tagged('jinxed'), hit, 'yes');
    expect(anaOf(spared).wounds).toEqual([]);
    expect(anaOf(finish(spared.state, hit)).wounds).toHaveLength(1);
    expect(anaOf(finish(newSession(spared.state), hit, 'no'))).toMatchObject({ wounds: [{ x: 2 }], used: {} });
  });

  test('cancels part of a move, and leaves the rest', () => {
    const turn = finish(
      tagged('jinxed', 'the-undiscovered-country'),
      { move: 'the-undiscovered-country' },
      WEAK,
      'yes',
    );
    expect(anaOf(turn)).toMatchObject({ hold: 3, disabilities: [] });
  });

  test("cancels the GM's move after a miss, which still gives its XP", () => {
    const turn = finish(game({ abilities: ['jinxed'], highlights: ['mind'] }), traitRoll(), MISS, 'yes');
    expect([eventsOf(turn, 'fallen-cities:cancelled').length, anaOf(turn).xp]).toEqual([1, 1]);
    expect(rejection(turn.state, { move: 'jinxed' }).message).toMatch(/already used/);
  });

  test('is not offered once muted', () => {
    expect(anaOf(finish(game({ abilities: ['jinxed'], muted: ['jinxed'] }), hit)).wounds).toHaveLength(1);
  });
});

test.each([-1, 1.5, Number.NaN])('an amount of %d is refused', (amount) => {
  const acts = [
    () => applyDefender(amount),
    () => applyFinisher(amount, 3),
    () => applyFinisher(0, amount),
    () => sufferStress(sheet(), amount),
    () => findSalvage(sheet(), amount),
  ];
  for (const act of acts) expect(refusal(act).message).toMatch(/whole number/);
});
