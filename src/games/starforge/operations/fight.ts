import { OUTCOMES } from '../../../dice/faces.js';
import { markProgress, RANKS, rankLevel, reduceRank, ticksFor } from '../../../ironsworn/progress.js';
import { enterFight, leaveFight, settleInitiative, turnTide } from '../reducers/initiative.js';
import { amount, type Game, operation } from './define.js';

export function standingFoes({ state }: Game): string[] {
  return Object.keys(state.foes).filter((id) => !state.foes[id]?.defeated);
}

function fighters({ state }: Game): string[] {
  return Object.keys(state.characters).filter((id) => state.characters[id]?.inFight);
}

/** The standing foes that have been harmed, or those that have not. */
function foesWith(game: Game, progress: boolean): string[] {
  return standingFoes(game).filter((id) => game.foe(id).ticks > 0 === progress);
}

/** Turn the Tide is once a fight, even for someone who leaves it and comes back. */
function moveSubject(game: Game, inOrOut: typeof enterFight): void {
  const character = game.character();
  game.setCharacter({ ...inOrOut(character), turnedTide: character.turnedTide });
}

function resetTides(game: Game): void {
  for (const [id, { turnedTide }] of Object.entries(game.state.characters)) {
    if (turnedTide) game.edit({ turnedTide: false }, id);
  }
}

function endFight(game: Game): void {
  const ids = fighters(game);
  for (const id of ids) game.setCharacter(leaveFight(game.character(id)), id);
  resetTides(game);
  if (ids.length) game.report('fight-over', 'The fight is over.', { won: standingFoes(game).length === 0 });
}

export const fightOperations = {
  'add-foe': operation({
    text: 'add a foe',
    params: { name: { type: 'text' }, rank: { type: 'text', options: RANKS } },
    run: (game, foe) => game.add('foe', foe),
  }),
  'clear-the-field': operation({
    text: 'remove the foes of past fights',
    run(game) {
      for (const [id, foe] of Object.entries(game.state.foes)) if (foe.defeated) game.remove(id);
    },
  }),
  'reduce-rank': operation({ text: 'reduce the rank by one', run: (game) => game.setFoe(reduceRank(game.foe())) }),
  'leave-foes-behind': operation({
    text: 'remove the foes of the unfinished fight',
    run(game) {
      for (const id of foesWith(game, true)) game.remove(id);
    },
  }),
  'enter-fight': operation({
    text: 'join the fight',
    run(game) {
      if (!fighters(game).length) resetTides(game);
      moveSubject(game, enterFight);
    },
  }),
  'leave-fight': operation({
    text: 'leave the fight',
    run: (game) => (fighters(game).every((id) => id === game.subject) ? endFight(game) : moveSubject(game, leaveFight)),
  }),
  'end-fight': operation({ text: 'the fight is over for everyone', run: endFight }),
  'inflict-harm': operation({
    text: 'inflict {amount} harm',
    params: amount,
    run(game, { amount }) {
      const foe = game.foe();
      game.setFoe(markProgress(foe, amount));
      game.overflow('ticks', foe.ticks + ticksFor(foe.rank, amount) - game.foe().ticks);
    },
  }),
  'settle-initiative': operation({
    text: 'take initiative on a strong hit, and otherwise lose it',
    params: { outcome: { type: 'text', options: OUTCOMES } },
    run: (game, { outcome }) => game.setCharacter(settleInitiative(game.character(), outcome)),
  }),
  'turn-tide': operation({ text: 'steal initiative', run: (game) => game.setCharacter(turnTide(game.character())) }),
};

export const fightQueries = {
  'standing-foes': operation({ text: 'the foes still standing', run: standingFoes }),
  'fought-foes': operation({ text: 'the standing foes who have been harmed', run: (game) => foesWith(game, true) }),
  'fresh-foes': operation({ text: 'the standing foes who are unharmed', run: (game) => foesWith(game, false) }),
  fighters: operation({ text: 'those in the fight', run: fighters }),
  'foe-harm': operation({
    text: 'the harm of the foe at hand in a fight, and otherwise 1',
    run(game) {
      if (!game.character().inFight) return 1;
      const target = game.get('target') as string;
      const foes = game.kindOf(target) === 'foe' ? [target] : standingFoes(game);
      return Math.max(1, ...foes.map((id) => rankLevel(game.foe(id).rank)));
    },
  }),
};
