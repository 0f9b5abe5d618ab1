import { newGame, type Setup } from 'starmoves';
import { fallenCities } from 'starmoves/fallen-cities';
import * as scripts from '../../support/script.js';

export const FIVE_MOVES = ['One', 'Two', 'Three', 'Four', 'Five'];
export const VETERAN = { playbook: 'Medic', playbookMoves: FIVE_MOVES, advancements: 3 };

export const MISS = [3, 3];
export const WEAK = [3, 4];
export const STRONG = [5, 5];

/** Plays by these rules as `ana`, who has these fields. Her one team mate is `bo`, unless `setup` adds more. */
export function tableFor(rules) {
  const as =
    (run) =>
    (state, request, ...replies) =>
      run(rules, state, { actor: 'ana', ...request }, ...replies);
  return {
    game: (ana = {}, setup: Setup = {}) =>
      newGame(rules, {
        ...setup,
        characters: { ana: { name: 'Ana', ...ana }, bo: { name: 'Bo' }, ...setup.characters },
      }),
    finish: as(scripts.finish),
    pause: as(scripts.pause),
    rejection: as(scripts.rejection),
  };
}

export const { game, finish, pause, rejection } = tableFor(fallenCities);

export const sheet = (fields = {}) => game(fields).characters.ana;
export const anaOf = (turn) => turn.state.characters.ana;
export const advance = (args = {}) => ({ move: 'advance', args });
export const traitRoll = (args = {}) => ({ move: 'trait-roll', args: { trait: 'mind', ...args } });
export const whyClosed = (prompt, id) => prompt.options.find((option) => option.id === id).closed;
export const newSession = (state) =>
  finish(state, { move: 'start-session', actor: 'gm' }, 'mind', 'mind', 'mind', 'mind').state;
