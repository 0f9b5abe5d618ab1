import { newGame } from 'starmoves';
import { headcount, impulseDrive } from 'starmoves/impulse-drive';
import { describe, expect, test } from 'vitest';
import { eventsOf, movesOf, rollOf } from '../../support/script.js';
import { finish, fitted, game, MISS, pause, rejection, reported, STRONG, WEAK } from './table.js';

const flying = (driveType, x = {}, more = {}) => game({ x: { driveType, ...x }, ...more });
const jump = (drive, distance) => ({ move: `${drive}-drive`, args: { distance } });
const spent = ({ state: { ships } }) => [ships.x.day, 20 - ships.x.fuel];
const wait = (days, habitable = false) => ({ move: 'pass-days', args: { days, habitable } });

test('Hyperspace, Remote, four crew: 12 days, 5 fuel, 48 life support, and one complication on a 10+', () => {
  const characters = { ana: {}, b: {}, c: {}, d: {} };
  const state = newGame(impulseDrive, {
    characters,
    ships: { x: { driveType: 'hyperspace', fuel: 20, lifeSupport: 60 } },
  });
  const turn = pause(state, jump('hyperspace', 'remote'), [6, 5]);
  expect(turn.state.ships.x).toMatchObject({ daysSincePayment: 12, fuel: 15, lifeSupport: 12 });
  expect([rollOf(turn).total, turn.prompt.min, turn.prompt.max]).toEqual([10, 1, 1]);
});

test('Subspace, Distant, 7 fuel: burning hard is shown but closed, as it needs 8', () => {
  const { prompt } = pause(flying('subspace', { fuel: 7 }), jump('subspace', 'distant'), WEAK);
  expect(prompt.options.filter(({ closed }) => closed)).toMatchObject([
    { id: 'burn-hard', closed: expect.stringMatching(/needs 8/) },
  ]);
});

test.each([
  ['drillspace', [STRONG], 10, 2],
  ['drillspace', [WEAK, 'burn-hard'], 10, 4],
  ['drillspace', [WEAK, 'cool-down'], 11, 2],
  ['drillspace', [MISS], 10, 2],
  ['subspace', [STRONG], 3, 1],
  ['subspace', [WEAK, 'slow'], 6, 1],
  ['subspace', [WEAK, 'trouble'], 3, 1],
  ['subspace', [WEAK, 'burn-hard'], 3, 2],
  ['subspace', [WEAK, 'malfunction', 'drive'], 3, 1],
  ['subspace', [MISS], 3, 1],
  ['hyperspace', [STRONG, 'off-course'], 2, 1],
  ['hyperspace', [MISS], 2, 1],
  ['warpspace', [STRONG, ['invaded', 'lost']], 1, 2],
  ['warpspace', [MISS], 1, 2],
])('%s to a neighbor, %j: %i days and %i fuel', (drive, replies, days, fuel) => {
  const turn = finish(flying(drive), jump(drive, 'neighbors'), ...replies);
  expect([...spent(turn), turn.state.ships.x.lifeSupport, eventsOf(turn, 'gm-move').length]).toEqual([
    days,
    fuel,
    40 - 2 * days,
    Number(replies[0] === MISS),
  ]);
});

test('a rough jump has two complications; the game master picks who is injured, and a passenger breathes', () => {
  const turn = finish(
    flying('hyperspace'),
    jump('hyperspace', 'local'),
    WEAK,
    ['passenger', 'injured'],
    'bo',
    'rattled',
  );
  expect(turn.prompts.slice(2).map(({ waitingOn }) => waitingOn)).toEqual([['gm'], ['bo']]);
  expect([turn.state.characters.bo.rattled, headcount(turn.state, 'x').people]).toEqual([true, 3]);
});

test('a close call in the warp has three, and its damage is unshielded', () => {
  const turn = finish(
    flying('warpspace', fitted('ship-shielding')),
    jump('warpspace', 'local'),
    WEAK,
    ['lost', 'damaged', 'mutation'],
    'helm',
    'bo',
  );
  expect([turn.state.ships.x.condition.helm, turn.prompts[2].waitingOn, reported(turn, 'mutation').length]).toEqual([
    'disabled',
    ['gm'],
    1,
  ]);
});

test('a jump needs that drive, working, and a distance on its table', () => {
  expect(rejection(flying('subspace'), jump('hyperspace', 'local')).message).toMatch(/has the Subspace Drive/);
  expect(rejection(flying('subspace'), jump('subspace', 'remote')).message).toMatch(/cannot make a Remote trip/);
  expect(
    rejection(flying('subspace', { condition: { drive: 'disabled' } }), jump('subspace', 'local')).message,
  ).toMatch(/Drive disabled/);
  expect(rejection(flying('impulse'), 'travel').message).toMatch(/Impulse Drive cannot/);
});

test("Travel makes the drive's own move, and Plan a Trip changes nothing", () => {
  expect(movesOf(finish(flying('subspace'), 'travel', 'local', STRONG))).toEqual(['travel', 'subspace-drive']);
  const planned = finish(flying('subspace'), 'plan-trip', 'distant');
  expect([planned.state, reported(planned, 'trip-plan').map(({ days }) => days)]).toEqual([
    flying('subspace'),
    [12, 24],
  ]);
});

test('short of fuel there is no roll: the ship burns what it has and is Outta Gas until it refuels', () => {
  const turn = finish(flying('hyperspace', { fuel: 3 }), jump('hyperspace', 'remote'));
  expect([turn.state.ships.x, movesOf(turn).at(-1)]).toMatchObject([
    { fuel: 0, day: 7, lifeSupport: 26, stranded: true },
    'outta-gas',
  ]);
  expect(finish(turn.state, 'buy-fuel', 1).state.ships.x.stranded).toBe(false);
  expect(finish(flying('subspace', { fuel: 2 }), jump('subspace', 'local'), STRONG).state.ships.x).toMatchObject({
    fuel: 0,
    stranded: false,
  });
});

test('a wormhole takes the days, fuel and toll given', () => {
  const gate = (toll) => ({ move: 'wormhole-gate-travel', args: { distance: 'extreme', days: 5, fuel: 3, toll } });
  expect(finish(game(), gate(900)).state.ships.x).toMatchObject({ day: 5, fuel: 17, capital: 19_100, lifeSupport: 30 });
  expect(rejection(game(), gate(20_001)).message).toMatch(/cannot pay/);
});

describe('days', () => {
  test('running out of life support and missing payments are reported', () => {
    const turn = finish(game({ x: { lifeSupport: 9 } }), wait(45));
    expect(turn.state.ships.x).toMatchObject({ lifeSupport: 0, overdue: 40_000, rep: -2, daysSincePayment: 5 });
    expect([
      reported(turn, 'life-support-out')[0].day,
      reported(turn, 'payment-missed')[0].missed,
      eventsOf(turn, 'overflow')[0].lost,
    ]).toEqual([5, 2, 81]);
    expect(
      reported(finish(game({ x: { condition: { 'life-support': 'disabled' } } }), wait(1)), 'life-support-down'),
    ).toHaveLength(1);
  });

  test('only those aboard breathe its air, and by default that is everyone, on the first ship', () => {
    const people = (state) => ['x', 'y'].map((id) => headcount(state, id).people);
    const two = (more = {}) => game({ ships: { y: {} }, ...more });
    expect([people(two()), people(two({ bo: { cantGoOn: true } })), people(two({ x: { enemy: true } }))]).toEqual([
      [2, 0],
      [1, 0],
      [0, 2],
    ]);
    expect(people(finish(two(), 'board-ship', 'bo', 'y').state)).toEqual([1, 1]);
    const ashore = finish(two(), 'go-ashore', 'ana').state;
    expect([people(ashore), rejection(ashore, 'evasive-manoeuvres').message]).toEqual([[1, 0], 'ana is not aboard.']);
  });

  test('days count as rest if the player says so, and as treatment in a working medbay or a facility', () => {
    const after = (x, ...script) => {
      const { rattled, badlyInjured } = finish(game({ x, bo: { rattled: true, badlyInjured: true } }), ...script).state
        .characters.bo;
      return [rattled, badlyInjured];
    };
    expect(after(fitted('medbay'), wait(2), [])).toEqual([true, true]);
    expect(after(fitted('medbay'), wait(1), 'bo')).toEqual([false, true]);
    expect(after({ ...fitted('medbay'), driveType: 'subspace' }, jump('subspace', 'neighbors'), STRONG, 'bo')).toEqual([
      false,
      false,
    ]);
    expect(after(fitted({ id: 'medbay', status: 'disabled' }), wait(2), 'bo')).toEqual([false, true]);
    expect(after({}, wait(2, true), 'yes', 'bo')).toEqual([false, false]);
  });

  test('the ram scoop passes days', () => {
    expect(finish(game({ x: { ...fitted('ram-scoop'), fuel: 15 } }), 'ram-scoop', 4).state.ships.x).toMatchObject({
      fuel: 19,
      day: 4,
      lifeSupport: 32,
    });
    expect(rejection(game({ x: { fuel: 15 } }), 'ram-scoop').message).toMatch(/no working Ram Scoop/);
  });
});

describe('cryo pods', () => {
  const podded = game({ x: fitted({ id: 'cryo-pods', pods: 1 }) });

  test('a sleeper uses no life support, and fills a pod', () => {
    const { state } = finish(podded, 'enter-cryo', 'bo');
    expect(finish(state, wait(3)).state.ships.x.lifeSupport).toBe(37);
    expect(rejection(state, { move: 'enter-cryo', target: 'ana' }).message).toMatch(/no free, working cryo pod/);
    expect(finish(state, 'leave-cryo').state).toEqual(podded);
    expect(finish(finish(podded, 'carry-passengers', 3, 1).state, wait(1)).state.ships.x.lifeSupport).toBe(36);
  });

  test('an escape takes the pod with it, and calls for rescue', () => {
    const turn = finish(podded, 'escape-in-pod', 'bo');
    expect(turn.state).toMatchObject({
      characters: { bo: { ashore: true, inCryo: true } },
      ships: { x: { systems: [{ pods: 0 }] } },
    });
    expect(reported(turn, 'beacon')).toHaveLength(1);
  });
});
