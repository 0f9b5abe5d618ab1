import fc from 'fast-check';
import { answer, availableMoves, edit, newGame, removeEntity, start } from 'starmoves';
import { sampleGame, starscape } from 'starmoves/starscape';
import { expect, test } from 'vitest';
import { luck, playRandomly, randomReply } from '../../support/random-player.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const atStake = ({ characters }) => sum(Object.values(characters).map(({ wagered }) => wagered));
const allTrust = (state) =>
  sum(Object.values(state.characters).map(({ trust }) => trust)) +
  atStake(state) +
  state.crew.pool +
  state.crew.leftover;

/** The Trust that the rules create or destroy in one move, worked out from its dice and its players' answers alone. */
function trustOwed({ before, request: { move, actor }, events }) {
  const picks = (key) => events.filter((event) => event.key === key).flatMap(({ pick, value }) => pick ?? value);
  const roll = events.find(({ type }) => type === 'roll');
  const overflow = events.filter(({ type, field }) => type === 'overflow' && field === 'trust');
  const spent = events.filter(({ reaction }) => reaction?.startsWith('pool-')).length;
  const assists = events.filter(({ type }) => type === 'starscape:caught-up').map(({ helped }) => (helped ? 1 : -1));
  const own = {
    connect: () => (picks('connect/extra').includes('trust') ? 1 : 0),
    'trust-me'() {
      const votes = picks('trust-me/vote');
      const followed = votes.filter((vote) => vote === 'yes').length > votes.length / 2;
      return followed ? (roll.total >= 10 ? 2 : 1) : -sum(picks('trust-me/wager'));
    },
    confront() {
      const [met, extra] = [picks('confront/met'), picks('confront/extra')];
      return met.length > extra.length ? 2 : -extra.filter((id) => !met.includes(id)).length;
    },
    'prove-your-worth': () => (roll.total >= 13 ? 1 : 0),
    'force-is-necessary': () =>
      -picks('force-is-necessary/target').filter((id) => id !== actor && Object.hasOwn(before.characters, id)).length,
    'use-the-pool': () => -1,
    'end-teamwork': () => (picks('end-teamwork/result').includes('failure') ? -before.crew.pool : 0),
    'start-session': () => -before.crew.leftover,
    'end-session': () => -before.crew.leftover,
  };
  return (own[move]?.() ?? 0) + sum(assists) - spent - sum(overflow.map(({ lost }) => lost));
}

function checkLedger(played) {
  const { before, state, request } = played;
  expect(allTrust(state), request.move).toBe(allTrust(before) + trustOwed(played));
  expect(atStake(state)).toBeLessThanOrEqual(atStake(before));
}

test('a player who knows only the five prompt kinds can make every move, and every point of Trust is accounted for', () => {
  const newState = () => edit(starscape, sampleGame(), 'oko', { wagered: 1 });
  const { made } = playRandomly(starscape, newState, { moves: 2000, movesPerGame: 25, onMove: checkLedger });
  // Without a pack, there is no table to roll on.
  expect(Object.keys(starscape.moves).filter((id) => !made.has(id))).toEqual(['roll-table']);
}, 60_000);

test.each([1, 2, 3])('so can a crew of %i with no ship and no opponent', (size) => {
  const characters = Object.fromEntries(['a', 'constructor', '$c'].slice(0, size).map((id) => [id, {}]));
  const newState = () => newGame(starscape, { characters });
  const { made } = playRandomly(starscape, newState, { moves: 150, movesPerGame: 30, onMove: checkLedger });
  expect([made.has('force-is-necessary'), made.has('trust-me'), made.has('teamwork')]).toEqual([
    true,
    size > 1,
    size > 2,
  ]);
});

test('whoever leaves in the middle of a move, it ends, and leaves no wager unsettled', () => {
  let departures = 0;
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom('ines', 'bram', 'suri', 'raider', 'halcyon'), fc.nat(4), (seed, id, at) => {
      const dice = luck(seed);
      const state = sampleGame();
      const move = dice.oneOf(availableMoves(starscape, state, 'ines').filter(({ closed }) => !closed)).id;
      let turn = start(starscape, state, { move, actor: 'ines' });
      for (let asked = 0; turn.status === 'paused'; asked++) {
        if (asked === at) turn = { ...turn, state: removeEntity(starscape, turn.state, id) };
        if (asked === at) departures++;
        // The prompt in hand may be out of date, so a reply to it may be refused, and is then tried afresh.
        let next = { status: 'rejected' };
        for (let tries = 0; tries < (asked === at ? 50 : 1) && next.status === 'rejected'; tries++) {
          next = answer(starscape, turn.state, turn.pending, randomReply(turn.prompt, dice));
        }
        turn = next;
      }
      expect(turn.status, turn.issue?.message).toBe('done');
      expect(atStake(turn.state)).toBe(0);
    }),
    { numRuns: 500 },
  );
  expect(departures).toBeGreaterThan(100);
});
