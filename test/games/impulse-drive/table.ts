import { newGame } from 'starmoves';
import { impulseDrive } from 'starmoves/impulse-drive';
import * as scripts from '../../support/script.js';

export const STRONG = [6, 6];
export const WEAK = [4, 4];
export const MISS = [1, 1];

/** Crew members `ana` and `bo` on the ship `x`, every stat at 0, and by default never offered Substitute Harm. */
export function game({ ana = {}, bo = {}, x = {}, foes = {}, ships = {}, rules = impulseDrive } = {}) {
  const muted = ['substitute-harm'];
  return newGame(rules, {
    characters: { ana: { muted, ...ana }, bo: { muted, ...bo } },
    ships: { x: { drive: 0, ...x }, ...ships },
    foes,
  });
}

/** The least that `createCharacter` accepts. */
export const newcomer = {
  name: 'A',
  volatile: 2,
  calculating: 1,
  slick: 0,
  stalwart: 0,
  alien: -1,
  foibles: ['a', 'b'],
  alone: true,
};

export const character = (ana = {}) => game({ ana }).characters.ana;
export const ship = (x = {}) => game({ x }).ships.x;
export const fitted = (...ids) => ({ hardpoints: 6, systems: ids.map((id) => (typeof id === 'string' ? { id } : id)) });

/** A move is given as its id, or as a request; `ana` makes it unless the request says otherwise. */
const byAna =
  (run) =>
  (state, request, ...replies) =>
    run(
      impulseDrive,
      state,
      { actor: 'ana', ...(typeof request === 'string' ? { move: request } : request) },
      ...replies,
    );

export const finish = byAna(scripts.finish);
export const pause = byAna(scripts.pause);
export const rejection = byAna(scripts.rejection);

export const reported = (turn, type) => scripts.eventsOf(turn, `impulse-drive:${type}`);
export const edges = (sheet) => sheet.modifiers.map(({ advantage, lasts }) => `${advantage ? '+' : '-'}${lasts}`);
