import { newGame } from 'starmoves';
import { starforge } from 'starmoves/starforge';
import { finish, pause, rejection } from '../../support/script.js';

/** Action dice that give these outcomes at any stat from 0 to 3, and that burning up to 9 momentum cannot improve. */
export const STRONG = [6, 1, 2];
export const WEAK = [6, 1, 10];
export const MISS = [1, 10, 10];

const kira = { name: 'Kira', edge: 3, heart: 1, iron: 2, shadow: 1, wits: 2, weapons: [{ name: 'Pistol' }] };

/** Kira and Tomas, with Kira's sheet changed as given. */
export function party(fields = {}, { tomas = {}, ...rest } = {}) {
  return newGame(starforge, {
    characters: { kira: { ...kira, ...fields }, tomas: { name: 'Tomas', ...tomas } },
    ...rest,
  });
}

/** Kira At a Distance from a formidable pack. */
export function fight(fields = {}, { pack = {}, ...rest } = {}) {
  return party(
    { inFight: true, position: 'at-a-distance', ...fields },
    { foes: { pack: { rank: 'formidable', ...pack } }, ...rest },
  );
}

export const aboard = (vehicle = {}, fields = {}) =>
  party(fields, { ships: { kestrel: { name: 'Kestrel', ...vehicle } } });

/** Scripts for one of Kira's moves. `done` also gives the sheets as they end up. */
export function kiras(move, args = undefined, rest = {}) {
  const request = { move, actor: 'kira', args, ...rest };
  return {
    done(state, ...replies) {
      const turn = finish(starforge, state, request, ...replies);
      return { ...turn, ...turn.state.characters, ...turn.state.foes, ...turn.state.ships, crew: turn.state.crew };
    },
    paused: (state, ...replies) => pause(starforge, state, request, ...replies),
    rejected: (state, ...replies) => rejection(starforge, state, request, ...replies),
  };
}
