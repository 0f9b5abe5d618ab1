import { refuse } from '../../../core/errors.js';
import {
  clearProgress,
  MAX_TICKS,
  markProgress,
  progressScore,
  RANKS,
  rankLevel,
  ticksFor,
} from '../../../ironsworn/progress.js';
import { changeVow, forsakeVow, fulfillVow, recommit, swearVow, vowAt } from '../reducers/vows.js';
import type { Character } from '../state.js';
import { operation } from './define.js';
import { standingFoes } from './fight.js';

const vow = { vow: { type: 'text' } } as const;

/** A vow's id is its name, so that it still means the same vow if the list changes while a move is paused. */
function vowIds({ vows }: Character): string[] {
  return vows.map(({ name }, index) =>
    name && vows.findIndex((other) => other.name === name) === index ? name : `${name}#${index + 1}`,
  );
}

function indexOf(character: Character, id: string): number {
  const index = vowIds(character).indexOf(id);
  return index < 0 ? refuse('unknown-id', `${character.name} has no such vow.`, ['vow']) : index;
}

function vowOptions(character: Character, prefix = '') {
  return vowIds(character).map((id, index) => ({
    id: prefix + id,
    label: vowAt(character, index).name.trim() || `Vow ${index + 1}`,
  }));
}

/** An operation on the vow that its first argument names. */
function onVow(text: string, change: (character: Character, index: number) => Character) {
  return operation({
    text,
    params: vow,
    run: (game, { vow }) => game.setCharacter(change(game.character(), indexOf(game.character(), vow))),
  });
}

export const vowOperations = {
  'swear-vow': operation({
    text: 'write down the vow',
    params: { name: { type: 'text' }, rank: { type: 'text', options: RANKS } },
    run(game, { name, rank }) {
      game.setCharacter(swearVow(game.character(), name, rank));
      return vowIds(game.character()).at(-1);
    },
  }),
  'bind-vow': operation({
    text: 'mark {debility}, which only fulfilling the new vow will clear',
    params: { debility: { type: 'text', options: ['cursed', 'tormented'] } },
    run(game, { debility }) {
      const character = game.character();
      const { length } = character.vows;
      if (length) game.setCharacter(changeVow(character, length - 1, (sworn) => ({ ...sworn, lifts: debility })));
      game.edit({ [debility]: true });
    },
  }),
  'advance-vow': operation({
    text: 'mark progress on the vow',
    params: vow,
    run(game, { vow }) {
      const character = game.character();
      const index = indexOf(character, vow);
      const { rank, ticks } = vowAt(character, index);
      game.setCharacter(changeVow(character, index, markProgress));
      game.overflow('vows', ticks + ticksFor(rank, 1) - MAX_TICKS);
    },
  }),
  'recommit-vow': onVow('keep one box of progress, and raise the rank', (character, index) =>
    changeVow(character, index, recommit),
  ),
  'forsake-vow': onVow('clear the vow', forsakeVow),
  'fulfill-vow': operation({
    text: 'clear the vow and mark experience by its rank, 1 less on a weak hit',
    params: { ...vow, hit: { type: 'text', options: ['strong-hit', 'weak-hit'] } },
    run: (game, { vow, hit }) => game.setCharacter(fulfillVow(game.character(), indexOf(game.character(), vow), hit)),
  }),
  'set-back': operation({
    text: 'clear {marks} marks of progress from the track',
    params: { track: { type: 'text' }, marks: { type: 'number', min: 0 } },
    run(game, { track, marks }) {
      const id = track.slice(track.indexOf(':') + 1);
      if (track.startsWith('foe:')) return game.setFoe(clearProgress(game.foe(id), marks), id);
      const character = game.character();
      return game.setCharacter(changeVow(character, indexOf(character, id), (sworn) => clearProgress(sworn, marks)));
    },
  }),
};

export const vowQueries = {
  vows: operation({ text: 'your vows', run: (game) => vowOptions(game.character()) }),
  'vow-progress': operation({
    text: "the vow's progress",
    params: vow,
    run: (game, { vow }) => ({
      source: 'progress',
      add: progressScore(vowAt(game.character(), indexOf(game.character(), vow))),
    }),
  }),
  'vow-level': operation({
    text: "the vow's rank, from 1 to 5",
    params: vow,
    run: (game, { vow }) => rankLevel(vowAt(game.character(), indexOf(game.character(), vow)).rank),
  }),
  'tracks-under-way': operation({
    text: 'the vows and fights that have progress to lose',
    run(game) {
      const character = game.character();
      const foes = character.inFight ? standingFoes(game).filter((id) => game.foe(id).ticks) : [];
      return [
        ...vowOptions(character, 'vow:').filter((_, index) => vowAt(character, index).ticks),
        ...foes.map((id) => ({ id: `foe:${id}`, label: game.foe(id).name })),
      ];
    },
  }),
};
