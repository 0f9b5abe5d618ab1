import { loadSession, readLog, replay, saveSession, undo } from 'starmoves';
import { starforge } from 'starmoves/starforge';
import { expect, test } from 'vitest';
import {
  atTheCost,
  contentsOf,
  faceDanger,
  faultsOf,
  newSession,
  playAll,
  randomPlay,
  reloaded,
  STRONG,
  setXp,
  unwrap,
  WEAK,
  withFaceDanger,
} from './support.js';

test('the log has each input, the move that it was for, and its events', () => {
  const session = playAll(atTheCost(), setXp(1), { pick: ['supply'] });
  expect(readLog(session)).toMatchObject([
    { input: faceDanger(), serial: 1, dice: [], events: [{ type: 'move' }] },
    { input: WEAK, serial: 1, events: [{ type: 'roll', outcome: 'weak-hit' }] },
    { input: setXp(1), serial: null },
    { input: { pick: ['supply'] }, serial: 1, events: session.events },
  ]);
  expect(readLog(session, { last: 2 })).toEqual(readLog(session).slice(2));
});

test('a replay gives the same state, events and dice', () => {
  const played = [...randomPlay(newSession(), 'replay', 300)];
  const replayed = replay(reloaded(played.at(-1)));
  expect(replayed.warnings).toEqual([]);
  expect(saveSession(replayed.value)).toBe(saveSession(played.at(-1)));
  expect(contentsOf(unwrap(replay(played.at(-1), { entries: 100 })))).toBe(contentsOf(played[99]));
});

test('once the log has been dropped, a new one begins there, in the middle of a move too', () => {
  const session = playAll(reloaded(atTheCost(), { log: false }), { pick: ['supply'] });
  expect(readLog(session)).toHaveLength(1);
  expect(unwrap(replay(reloaded(session))).state.crew.supply).toBe(4);
});

test('a replay under corrected rules says where it parts from the log', () => {
  const save = saveSession(playAll(newSession({ dice: 'typed' }), faceDanger(), STRONG));
  const under = (changes) => replay(unwrap(loadSession(withFaceDanger(changes), save)));
  expect(under({ 'strong-hit': 'Nothing comes of it.' }).warnings).toMatchObject([
    { code: 'replay-differs', path: ['log', 1] },
  ]);
  expect(faultsOf(under({ roll: undefined }))).toEqual(['no-prompt at log.1.input']);
});

test('100,000 inputs save, load and undo', () => {
  let session = newSession();
  for (let xp = 1; xp <= 100_000; xp++) session = playAll(session, setXp(xp));
  const loaded = unwrap(loadSession(starforge, saveSession(session)));
  expect(readLog(loaded)).toHaveLength(100_000);
  expect(unwrap(undo(loaded)).state.characters.kira.xp).toBe(99_999);
});

test('an input shares the log before it, and copies none of it', () => {
  const before = atTheCost();
  expect(playAll(before, setXp(1)).ledger().log.before).toBe(before.ledger().log);
});
