import { availableMoves, createSession, loadSession, play, playAs, saveSession } from 'starmoves';
import { sampleGame, starforge } from 'starmoves/starforge';
import { luck, randomReply } from '../support/random-player.js';
import { deepFreeze } from '../support/script.js';

export const faceDanger = (actor = 'kira') => ({ move: 'face-danger', actor, args: { stat: 'edge' } });

export const newSession = (options = {}, rules = starforge) =>
  createSession(rules, sampleGame(), { seed: 'rockstorm', ...options });

/** The value of a result that must be good. */
export function unwrap(result) {
  if (!result.ok) throw new Error(JSON.stringify(result.issues));
  return result.value;
}

/** The issues of a result that must be bad, each as `code at path`. */
export function faultsOf(result) {
  if (result.ok) throw new Error('This should have been refused.');
  return result.issues.map(({ code, path }) => `${code} at ${path.join('.')}`);
}

export const playAll = (session, ...inputs) =>
  inputs.reduce((next, input) => unwrap(play(next, deepFreeze(input))), session);

export const reloaded = (session, options) => unwrap(loadSession(session.rules, saveSession(session, options)));

/** The text of a save, after `change` has had its way with the JSON. */
export function tampered(session, change) {
  const json = JSON.parse(saveSession(session));
  change(json);
  return JSON.stringify(json);
}

/** A table of players who start moves over one another, with seeded and typed dice. Yields the session after each input. */
export function* randomPlay(start, seed, inputs) {
  const dice = luck(seed);
  let session = start;
  for (let count = 0; count < inputs; ) {
    const { rules, state, prompts } = session;
    const prompt = prompts.length && dice.below(6) ? dice.oneOf(prompts) : undefined;
    let input = prompt && { ...randomReply(prompt, dice), prompt: prompt.id };
    if (!input) {
      const actor = dice.oneOf([...Object.keys(state.characters), 'gm']);
      const open = availableMoves(rules, state, actor).filter(({ closed }) => !closed);
      if (!open.length) continue;
      input = { move: dice.oneOf(open).id, actor, dice: dice.oneOf(['seed', 'typed']) };
    }
    const result = play(session, input);
    if (!result.ok && result.issues[0].code === 'move-in-progress') continue;
    if (!result.ok) throw new Error(`${JSON.stringify(input)} was refused: ${result.issues[0].message}`);
    session = result.value;
    count++;
    yield session;
  }
}

/** Faces for Face Danger with edge, which come out the same for `kira` and `tomas`. */
export const STRONG = { dice: [6, 2, 3] };
export const WEAK = { dice: [4, 3, 9] };

/** Kira has typed in a weak hit on Face Danger, and has yet to pick its cost. */
export const atTheCost = (options = {}) => playAll(newSession({ dice: 'typed', ...options }), faceDanger(), WEAK);

export const setXp = (xp) => ({ edit: 'kira', fields: { xp } });

/** Starforge as a later release might have it, with Face Danger changed. */
export const withFaceDanger = (changes) => ({
  ...starforge,
  moves: { ...starforge.moves, 'face-danger': { ...starforge.moves['face-danger'], ...changes } },
});

/** A save less its revision, which undo and a partial replay move on. */
export const contentsOf = (session, options) => saveSession(session, options).replace(/"revision":\d+,/, '');

export const GM = { id: 'gm-seat', gm: true };

/** The seat of a player who has the character of the same name. */
export const seatOf = (character, may = []) => ({ id: `${character}-seat`, characters: [character], may });

export const playAllAs = (session, seat, ...inputs) =>
  inputs.reduce((next, input) => unwrap(playAs(next, seat, deepFreeze(input))), session);

export const warningsOf = ({ warnings }) => warnings.map(({ code, path }) => `${code} at ${path.join('.')}`);
