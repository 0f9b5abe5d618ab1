import { readLog, redo, saveSession, undo } from 'starmoves';
import { expect, test } from 'vitest';
import {
  atTheCost,
  faceDanger,
  faultsOf,
  newSession,
  playAll,
  randomPlay,
  reloaded,
  setXp,
  unwrap,
} from './support.js';

const times = (count, step, session) => Array.from({ length: count }).reduce((next) => unwrap(step(next)), session);

test('undo takes back one decision with all that followed, and opens its prompt again', () => {
  const asked = atTheCost();
  const undone = unwrap(undo(playAll(asked, { pick: ['hurt'] })));
  expect(undone.state).toEqual(asked.state);
  expect(undone.prompts).toEqual(asked.prompts);
  expect(readLog(undone)).toEqual(readLog(asked));
  expect(undone.events).toEqual([]);
});

test('redo brings back the same session, until another input is played', () => {
  const hurt = playAll(atTheCost(), { pick: ['hurt'] });
  const undone = unwrap(undo(hurt));
  expect(unwrap(redo(undone))).toEqual(hurt);
  expect(faultsOf(redo(playAll(undone, setXp(1))))).toEqual(['nothing-to-redo at ']);
});

test('undo stops at the start', () => {
  expect(faultsOf(undo(times(2, undo, atTheCost())))).toEqual(['nothing-to-undo at ']);
});

test('undo stops at a roll from the seed, after a save too', () => {
  const edited = playAll(newSession(), setXp(1), faceDanger(), setXp(2));
  for (const session of [edited, reloaded(edited)]) {
    expect(faultsOf(undo(unwrap(undo(session))))).toEqual(['undo-stops-at-roll at ']);
  }
});

test('with undoRolls, the same faces come again, whoever rolls them', () => {
  const rolled = playAll(newSession({ undoRolls: true }), faceDanger());
  const again = playAll(unwrap(undo(reloaded(rolled))), faceDanger('tomas'));
  expect(readLog(again)[0].dice[0]).toEqual(readLog(rolled)[0].dice[0]);
});

test('a cancel can be undone', () => {
  const asked = atTheCost();
  expect(unwrap(undo(playAll(asked, { cancel: true }))).prompts).toEqual(asked.prompts);
});

test('undo goes back 50 decisions', () => {
  const session = playAll(newSession(), ...Array.from({ length: 60 }, (_, index) => setXp(index + 1)));
  const earliest = times(50, undo, reloaded(session));
  expect(earliest.state.characters.kira.xp).toBe(10);
  expect(faultsOf(undo(earliest))).toEqual(['undo-limit at ']);
});

test('undo and redo pass through every earlier position, with a save and load at each', () => {
  const played = [...randomPlay(newSession({ undoRolls: true }), 'undo', 30)];
  const present = (session) => saveSession(session, { log: false });
  let session = played.at(-1);
  for (const earlier of played.slice(0, -1).reverse()) {
    session = unwrap(undo(reloaded(session)));
    expect(present(session)).toBe(present(earlier));
    expect(session.prompts).toEqual(earlier.prompts);
  }
  expect(saveSession(times(29, redo, reloaded(session)))).toBe(saveSession(played.at(-1)));
});
