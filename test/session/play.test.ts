import { createDraft, finishDraft } from 'immer';
import { createRng, createSession, play, playerView, readLog, resume, rollDice } from 'starmoves';
import { sampleGame, starforge } from 'starmoves/starforge';
import { describe, expect, test } from 'vitest';
import { deepFreeze, refusal, rollOf } from '../support/script.js';
import { atTheCost, faceDanger, faultsOf, newSession, playAll, STRONG, setXp, WEAK } from './support.js';

const firstFaces = rollDice(createRng('rockstorm'), [6, 10, 10]).faces;

describe('dice', () => {
  test('the seed rolls what rollDice rolls from that seed', () => {
    expect(readLog(playAll(newSession(), faceDanger()))[0].dice[0]).toEqual(firstFaces);
  });

  test('typed dice are asked for, and leave the stream where it was', () => {
    const asked = playAll(newSession(), { ...faceDanger(), dice: 'typed' });
    expect(asked.prompts).toMatchObject([{ kind: 'dice', sides: [6, 10, 10] }]);
    const typed = playAll(asked, STRONG);
    expect(rollOf(typed).outcome).toBe('strong-hit');
    expect(readLog(playAll(typed, faceDanger())).at(-1).dice[0]).toEqual(firstFaces);
  });

  test('the seed can answer a prompt for typed dice, and no other kind', () => {
    const rolled = playAll(newSession({ dice: 'typed' }), faceDanger(), { roll: true });
    expect(readLog(rolled)[1].dice).toEqual([firstFaces]);
    expect(faultsOf(play(atTheCost(), { roll: true }))).toEqual(['wrong-reply at roll']);
  });

  test('a move that rolls for ever is refused', () => {
    const spin = { each: 1000, do: { each: 1000, do: { dice: 'd6', as: 'face' } } };
    const rules = { ...starforge, moves: { spin: { id: 'spin', name: 'Spin', trigger: 'Ever', do: spin } } };
    expect(faultsOf(play(newSession({}, rules), { move: 'spin', actor: 'kira' }))).toEqual(['endless-move at ']);
  });
});

describe('a table that plays online', () => {
  const both = playAll(atTheCost(), faceDanger('tomas'), { ...WEAK, by: 'tomas' });
  const [kiras, tomass] = both.prompts;

  test('one slow player stalls nobody', () => {
    const next = playAll(both, { pick: ['delayed'], by: 'tomas' });
    expect(next.state.characters.tomas.momentum).toBe(1);
    expect(next.prompts).toEqual([kiras]);
  });

  test.each([
    ['names neither prompt nor player', { pick: ['delayed'] }, 'which-prompt at prompt'],
    ["answers another player's prompt", { pick: ['delayed'], prompt: kiras.id, by: 'tomas' }, 'wrong-player at by'],
    ['comes from someone who was not asked', { pick: ['delayed'], by: 'vesna' }, 'wrong-player at by'],
    ['names a prompt that is not open', { pick: ['delayed'], prompt: '1:face-danger#1' }, 'stale-reply at prompt'],
    ['starts a second move', faceDanger(), 'move-in-progress at actor'],
    ["cancels another player's move", { cancel: true, prompt: tomass.id, by: 'kira' }, 'wrong-player at by'],
  ])('an input that %s is rejected', (_, input, fault) => {
    expect(faultsOf(play(both, input))).toEqual([fault]);
  });

  test('a double click counts once, even when the same question has come up again', () => {
    const click = { pick: ['delayed'], prompt: kiras.id, by: 'kira' };
    const again = playAll(both, click, faceDanger(), { ...WEAK, by: 'kira' });
    expect(again.prompts[1].key).toBe(kiras.key);
    expect(faultsOf(play(again, click))).toEqual(['stale-reply at prompt']);
  });

  test('each prompt has the rest of its move beside it', () => {
    expect(both.pending.map((pending) => resume(starforge, both.state, pending).prompt)).toEqual([kiras, tomass]);
  });

  test('open prompts follow the state', () => {
    const damaged = (session) => session.prompts[0].options.find(({ id }) => id === 'damaged');
    expect(damaged(both).closed).toBeUndefined();
    expect(damaged(playAll(both, { remove: 'kestrel' })).closed).toBeTypeOf('string');
    expect(playAll(both, { edit: 'kira', fields: { away: true } }).prompts[0].waitingOn).toEqual(['gm']);
  });

  test('removing a character closes their prompts, and no others', () => {
    expect(playAll(both, { remove: 'kira' }).prompts).toEqual([tomass]);
  });

  test('a cancelled move keeps what it has done, and does no more', () => {
    const hurt = playAll(atTheCost(), { pick: ['hurt'] });
    const cancelled = playAll(hurt, { cancel: true, by: 'kira' });
    expect(cancelled.prompts).toEqual([]);
    expect(cancelled.state.characters.kira.health).toBe(4);
    expect(cancelled.events).toMatchObject([{ type: 'skipped', move: 'face-danger' }]);
  });

  test("the players' view is the same whatever the seed has in store", () => {
    const view = playerView(atTheCost({ seed: 'one' }));
    expect(view).toEqual(playerView(atTheCost({ seed: 'another' })));
    expect(view.prompts).toMatchObject([{ key: 'face-danger/cost' }]);
    expect(JSON.parse(JSON.stringify(view))).toStrictEqual(view);
  });
});

describe('inputs', () => {
  test('edits, arrivals and departures each give an event', () => {
    const inputs = [setXp(3), { add: 'vesna', kind: 'character', fields: { name: 'Vesna' } }, { remove: 'tomas' }];
    const session = playAll(newSession(), ...inputs);
    expect(Object.keys(session.state.characters)).toEqual(['kira', 'vesna']);
    expect(readLog(session).flatMap(({ events }) => events)).toMatchObject([
      { type: 'change', id: 'kira', field: 'xp', from: 0, to: 3 },
      { type: 'added', id: 'vesna' },
      { type: 'removed', name: 'Tomas' },
    ]);
  });

  test.each([
    [null, 'wrong-type at input'],
    ['face-danger', 'wrong-type at input'],
    [{ pick: [] }, 'no-prompt at input'],
    [{ cancel: true }, 'no-prompt at input'],
    [{ cancel: false }, 'wrong-type at cancel'],
    [{ move: 'fly', actor: 'kira' }, 'unknown-move at move'],
    [{ ...faceDanger(), dice: 'loaded' }, 'unknown-option at dice'],
    [{ edit: 'kira', fields: { health: Number.NaN } }, 'wrong-type at health'],
    [{ edit: 'kira', health: 1 }, 'unknown-key at health'],
    [{ edit: 'constructor', fields: {} }, 'unknown-id at id'],
    [{ add: '__proto__', kind: 'foe' }, 'reserved-id at id'],
    [{ remove: 'crew' }, 'reserved-id at id'],
  ])('%j is an issue', (input, fault) => {
    expect(faultsOf(play(newSession(), input))).toEqual([fault]);
  });

  test('a session never changes', () => {
    const session = deepFreeze(atTheCost());
    expect(playAll(session, { pick: ['supply'] }).state.crew.supply).toBe(4);
    expect(playAll(session, { pick: ['delayed'] }).state.crew.supply).toBe(5);
  });

  test('its paused moves are one frozen list, in a copy or a draft of the session too', () => {
    const session = atTheCost();
    expect(session.pending).toHaveLength(1);
    expect(Object.isFrozen(session.pending[0].frames[0].vars)).toBe(true);
    expect({ ...session }.pending).toBe(session.pending);
    expect(createDraft({ session }).session.pending).toEqual(session.pending);
  });

  test('a session outlives the draft that it was made from', () => {
    const draft = createDraft(sampleGame());
    const session = createSession(starforge, draft, { seed: 1 });
    finishDraft(draft);
    expect(session.state).toEqual(sampleGame());
  });

  test('a missing seed, a misspelt option, or a result in place of its session is refused', () => {
    expect(refusal(() => createSession(starforge, sampleGame(), undefined)).code).toBe('bad-seed');
    expect(refusal(() => newSession({ undoRoll: true })).path).toEqual(['undoRoll']);
    expect(refusal(() => play(play(newSession(), setXp(1)), setXp(2))).code).toBe('bad-session');
  });
});
