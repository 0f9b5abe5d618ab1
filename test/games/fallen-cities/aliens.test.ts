import { setFault, takeAdvancement } from 'starmoves/fallen-cities';
import { expect, test } from 'vitest';
import { eventsOf, openIds, refusal, rollOf } from '../../support/script.js';
import { advance, anaOf, finish, game, MISS, pause, rejection, traitRoll, VETERAN, WEAK } from './support.js';

const option = 'bonded-alien';
const bonded = (rifle = {}) =>
  game({ ...VETERAN, aliens: [{ name: 'Rifle', ...rifle }] }, { foes: { ogre: { toughness: 9 } } });
const improve = (state, improvement, ...replies) => finish(state, advance({ option, improvement }), ...replies).state;
const shoot = (state, items) => finish(state, { move: 'deal-damage', args: { amount: 2, items } }).state.foes.ogre;
const faultOf = (turn) => anaOf(turn).aliens[0].fault;
const fault = (kind) => ({ move: 'suffer-a-fault', args: { fault: kind } });

test('an alien bonds with an item, one to each, and only then can improve it', () => {
  const turn = finish(game(VETERAN), advance({ option }), { text: 'Rifle' });
  expect(anaOf(turn)).toMatchObject({ aliens: [{ name: 'Rifle', harm: 0 }], advancements: 2 });
  expect(anaOf(finish(turn.state, advance({ option }), 'bond', { text: 'Radio' })).aliens).toHaveLength(2);
  expect(rejection(turn.state, advance({ option, improvement: 'bond', item: 'rifle' })).message).toMatch(
    /already bonded/,
  );
  expect(rejection(game(VETERAN), advance({ option, improvement: 'harm' })).message).toMatch(/no bonded alien/);
  expect(refusal(() => takeAdvancement(anaOf(turn), { option, item: 'Axe', improvement: 'harm' })).message).toMatch(
    /Axe/,
  );
});

test('+1 Harm and +1 Stress each cost an advancement, and count only with that item', () => {
  const state = improve(improve(improve(bonded(), 'harm'), 'harm'), 'stress');
  expect(state.characters.ana.advancements).toBe(0);
  expect(shoot(state, ['Rifle'])).toMatchObject({ damage: 4, stress: 1 });
  expect(shoot(state, [])).toMatchObject({ damage: 2, stress: 0 });
});

test('an item that never jams ignores a jam, but no other fault', () => {
  expect(faultOf(finish(bonded(), fault('jammed')))).toBe('jammed');
  const state = improve(bonded({ fault: 'jammed' }), 'no-jamming');
  expect(faultOf(finish(state, fault('jammed')))).toBe('');
  expect(faultOf(finish(state, fault('damaged')))).toBe('damaged');
  expect(openIds(pause(state, advance({ option })).prompt)).toEqual(['bond', 'harm', 'stress', 'forward', 'other']);
});

test('+1 on a condition is offered before every roll', () => {
  const state = improve(bonded(), 'forward', { text: 'in the dark' });
  const claimed = finish(state, traitRoll(), 'use:Rifle (in the dark)', MISS);
  expect(rollOf(claimed).total).toBe(7);
  expect(rollOf(finish(claimed.state, traitRoll(), [], MISS)).total).toBe(6);
  expect(
    rejection(state, advance({ option, improvement: 'forward', item: 'Rifle', name: 'in the dark' })).message,
  ).toMatch(/already gives/);
});

test("an improvement of your own needs the GM's word", () => {
  expect(improve(bonded(), 'other', { text: 'Silent' }, 'yes').characters.ana.aliens[0].quirks).toEqual(['Silent']);
  expect(improve(bonded(), 'other', { text: 'Silent' }, 'no')).toEqual(bonded());
});

test.each([
  ['jammed', 'Reboot'],
  ['offline', 'Reboot'],
  ['damaged', 'Repair'],
])('a %s item is useless until its alien hits with %s', (kind, name) => {
  const state = bonded({ fault: kind });
  expect(rejection(state, { move: 'deal-damage', args: { items: ['Rifle'] } }).message).toContain(kind);
  expect(faultOf(finish(state, { move: 'alien-mends' }, 'mind', MISS))).toBe(kind);
  const mended = finish(state, { move: 'alien-mends' }, 'mind', WEAK);
  expect([faultOf(mended), eventsOf(mended, 'note')[0].text]).toEqual(['', expect.stringContaining(name)]);
});

test('a jam does not mend a damaged item', () => {
  expect(setFault(bonded({ fault: 'damaged' }).characters.ana, 'Rifle', 'jammed').aliens[0].fault).toBe('damaged');
});
