import { readdirSync, readFileSync } from 'node:fs';
import {
  answer,
  createSession,
  loadPending,
  loadSession,
  loadState,
  play,
  readLog,
  redo,
  replay,
  resume,
  saveSession,
  start,
  undo,
  writeJournal,
} from 'starmoves';
import { parsePack } from 'starmoves/homebrew';
import { describe, expect, test } from 'vitest';
import { CORRECTIONS } from './corrections.js';
import { accepted, changed, expectEvents, expectState, fixture, promptLine, rulesOf } from './recording.js';

const namesIn = (folder) =>
  readdirSync(new URL(`fixtures/${folder}`, import.meta.url)).map((file) => file.replace(/\.\w+$/, ''));

const PAUSED = fixture('paused.json.br');
const SESSIONS = fixture('sessions.json.br');
const SAVES = fixture('saves.json.br');
const recorded = new Set<string>();

const PROGRAM = corrected('program', fixture('program.json'));

/** A recording as the corrections have left it. */
function corrected(name, recording) {
  recorded.add(name);
  return Object.assign({}, recording, ...CORRECTIONS.map(({ now }) => now[name]));
}

const correctedEntries = (recordings = {}) =>
  Object.entries(recordings).map(([name, recording]) => [name, corrected(name, recording)]);

describe.each(namesIn('scripts'))('%s, as released', (id) => {
  const rules = rulesOf(id);
  const { blanks, starts, scripts } = fixture(`scripts/${id}.json`);
  const startOf = ({ from, setup }) => changed(starts[from], setup, blanks);

  /** Holds a turn to the first of `turns`, then gives each later one's reply. */
  function expectTurns(first, before, turns) {
    let turn = first;
    let state = before;
    for (const [index, { reply, asks, changes, events }] of turns.entries()) {
      if (index) turn = answer(rules, turn.state, turn.pending, reply);
      const where = `turn ${index}`;
      expect(turn.issue, where).toBeUndefined();
      expect(turn.prompt && promptLine(turn.prompt), where).toBe(asks);
      state = changed(state, changes, blanks);
      expectState(turn.state, state, where);
      expectEvents(turn.events, events, where);
    }
    expect(turn.status).toBe('done');
  }

  /** An input's `prompt` is recorded as a place in `session.prompts`, since the form of an id is not promised. */
  function expectInputs(first, before, turns) {
    let session = first;
    let state = before;
    for (const [index, { input, asks, changes, events }] of turns.entries()) {
      const where = `turn ${index}, ${JSON.stringify(input)}`;
      const prompt = session.prompts[input.prompt]?.id;
      const travel = { undo, redo }[input];
      session = accepted(travel ? travel(session) : play(session, { ...input, ...(prompt && { prompt }) }));
      expect(session.prompts.map(promptLine), where).toEqual(asks);
      state = changed(state, changes, blanks);
      expectState(session.state, state, where);
      expectEvents(session.events, events, where);
    }
  }

  test('its states load, and need no mending', () => {
    for (const state of starts) expectState(accepted(loadState(rules, JSON.stringify(state))), state, 'loaded');
  });

  test.each(correctedEntries(scripts))('%s', (_, script) => {
    const state = startOf(script);
    expectTurns(start(rules, state, script.request), state, script.turns);
  });

  // Each was paused part of the way through a script, and has the rest of that script to play.
  const pauses = PAUSED[id].map(({ script, at, pending }) => {
    const { turns } = scripts[script];
    const state = turns
      .slice(0, at + 1)
      .reduce((next, { changes }) => changed(next, changes, blanks), startOf(scripts[script]));
    const rest = [{ asks: turns[at].asks }, ...turns.slice(at + 1)];
    const name = `${script} paused at ${at}`;
    return [name, corrected(name, { state, pending, turns: rest })];
  });

  test.each(pauses)('%s', (_, { state, pending, turns }) => {
    const loaded = accepted(loadPending(rules, JSON.stringify(pending)));
    expectTurns(resume(rules, state, loaded), state, turns);
    // A host may also pass back what it stored, with no loading and no resuming.
    expectTurns({ ...resume(rules, state, pending), state, pending }, state, turns);
  });

  test.each(correctedEntries(SESSIONS[id]))('%s', (_, session) => {
    const state = startOf(session);
    expectInputs(createSession(rules, state, session.options), state, session.turns);
  });

  describe.each(correctedEntries(SAVES[id]))('%s', (_, { save, asks, turns, undone, replayed }) => {
    const open = () => accepted(loadSession(rules, JSON.stringify(save)));

    test('opens whole, and plays to the same end', () => {
      const session = open();
      expect(session.prompts.map(promptLine)).toEqual(asks);
      expectState(session.state, save.state, 'loaded');
      expect(readLog(session)).toMatchObject(save.history?.log ?? []);
      expectInputs(session, save.state, turns);
    });

    test('plays to the same end once saved again', () => {
      expectInputs(accepted(loadSession(rules, saveSession(open()))), save.state, turns);
    });

    if (!save.history) return;

    test('can be undone, and has a journal', () => {
      expectInputs(open(), save.state, undone);
      expect(writeJournal(open())).toMatch(/^- /m);
    });

    // A correction gives `replayed: null` when the logged inputs no longer fit the questions.
    test.skipIf(replayed === null)('replays its log', () => {
      expectState(accepted(replay(open())).state, changed(save.state, replayed, blanks), 'replayed');
    });
  });
});

test.each(namesIn('packs'))('the released example pack %s still parses, with no warning', (id) => {
  const pack = fixture(`packs/${id}.yaml`);
  expect(parsePack(rulesOf(pack.game), pack)).toMatchObject({ ok: true, value: { id }, warnings: [] });
});

test('the released program still runs', async () => {
  const { main } = await import('./fixtures/program.js');
  expect(main()).toEqual(PROGRAM);
});

test('every correction is in the changelog, and names recordings that exist', () => {
  const changelog = readFileSync(new URL('../../CHANGELOG.md', import.meta.url), 'utf8');
  const sinceRelease = changelog.split(/^## 0\.1\.0$/m)[0].replace(/\s+/g, ' ');
  for (const { changelog: entry, now } of CORRECTIONS) {
    expect(entry).toMatch(/\S+ \S+ \S+/);
    expect(sinceRelease).toContain(entry);
    expect(Object.keys(now).filter((name) => !recorded.has(name))).toEqual([]);
  }
});
