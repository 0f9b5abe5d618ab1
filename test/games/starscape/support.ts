import { newGame } from 'starmoves';
import { starscape } from 'starmoves/starscape';
import * as scripted from '../../support/script.js';

const QUIET = ['assist', 'pool-before', 'pool-after'];

/** A crew who are offered every reaction. */
export const crewOf = (characters, rest = {}) => newGame(starscape, { characters, ...rest });

/** A crew who are offered no reactions, so that a script holds only the move's own questions. */
export const quietCrew = (characters, rest = {}) =>
  crewOf(Object.fromEntries(Object.entries(characters).map(([id, sheet]) => [id, { muted: QUIET, ...sheet }])), rest);

export const finish = (...args) => scripted.finish(starscape, ...args);
export const pause = (...args) => scripted.pause(starscape, ...args);
export const rejection = (...args) => scripted.rejection(starscape, ...args);

/** One field of every character, by id. */
export const each = ({ state }, field) =>
  Object.fromEntries(Object.entries(state.characters).map(([id, sheet]) => [id, sheet[field]]));

export const by = (id, ...pick) => ({ pick, by: id });

export const CONDITIONS = 'guilty selfish angry reckless afraid hopeless depressed resentful frustrated insecure'.split(
  ' ',
);
export const SYSTEMS = 'communications defense life-support propulsion navigation weapons'.split(' ');
