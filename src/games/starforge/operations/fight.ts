import { inWords } from '../../../core/text.js';
import { OUTCOMES } from '../../../dice/faces.js';
import type { Context } from '../../../engine/context.js';
import { enterFight, leaveFight, settleInitiative, turnTide } from '../initiative.js';
import {
  beginTraversal,
  enterBadSpot,
  POSITION_STATS,
  POSITIONS,
  type Position,
  takePosition,
  valueOfPosition,
} from '../position.js';
import { markProgress, RANKS, rankLevel, reduceRank, ticksFor } from '../progress.js';
import type { Character, StarforgeSheets } from '../state.js';
import { amount, operation } from './define.js';

type Game = Context<StarforgeSheets>;

const position = { type: 'text', options: POSITIONS } as const;
const UNARMED = { name: 'Unarmed', harm: 1, close: true };

export function standingFoes({ state }: Game): string[] {
  return Object.keys(state.foes).filter((id) => !state.foes[id]?.defeated);
}

function fighters({ state }: Game): string[] {
  return Object.keys(state.characters).filter((id) => state.characters[id]?.inFight);
}

/** A character's weapons, and their bare hands, each with an id made from its name. */
function armsOf({ weapons }: Character) {
  const ids = new Set<string>();
  return [UNARMED, ...weapons].map((weapon, index) => {
    const stem = weapon.name.toLowerCase().replace(/\s+/g, '-');
    const id = stem && !ids.has(stem) ? stem : `${stem}#${index}`;
    ids.add(id);
    return { ...weapon, id };
  });
}

function rollFor(game: Game, where: Position) {
  const stat = POSITION_STATS[where];
  const source = where === 'taking-cover' ? 'cover' : stat;
  return {
    source: `${source} (${inWords(where)})`,
    stat,
    add: valueOfPosition(game.character(), where, game.state.crew.cover),
  };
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
  'enter-fight': operation({ text: 'join the fight', run: (game) => game.setCharacter(enterFight(game.character())) }),
  'leave-fight': operation({ text: 'leave the fight', run: (game) => game.setCharacter(leaveFight(game.character())) }),
  'end-fight': operation({
    text: 'the fight is over for everyone',
    run(game) {
      const ids = fighters(game);
      for (const id of ids) game.setCharacter(leaveFight(game.character(id)), id);
      if (ids.length) game.report('fight-over', 'The fight is over.', { won: standingFoes(game).length === 0 });
    },
  }),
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
  'take-position': operation({
    text: 'take {position}',
    params: { position },
    run(game, { position }) {
      const crossing = position === 'on-the-move' && game.character().traversal === 1;
      game.setCharacter(takePosition(game.character(), position));
      if (crossing) game.report('traversed', '{subject.name} has made it across.');
    },
  }),
  'bad-spot': operation({
    text: 'you are In a Bad Spot',
    run: (game) => game.setCharacter(enterBadSpot(game.character())),
  }),
  'begin-traversal': operation({
    text: 'begin a traversal of {dots} dots',
    params: { dots: { type: 'number', min: 1, max: 3 } },
    run: (game, { dots }) => game.setCharacter(beginTraversal(game.character(), dots)),
  }),
};

export const fightQueries = {
  'standing-foes': operation({ text: 'the foes still standing', run: standingFoes }),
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
  position: operation({
    text: 'position',
    params: { wanted: { ...position, optional: true } },
    run(game, { wanted }) {
      const { badSpot, position: held } = game.character();
      const where = wanted ?? (badSpot ? '' : held);
      return where ? rollFor(game, where) : { source: badSpot ? 'In a Bad Spot' : 'no position', add: 0 };
    },
  }),
  weapons: operation({
    text: 'your weapons',
    run(game) {
      const character = game.character();
      const inClose = character.position === 'in-close' && !character.badSpot;
      const [unarmed, ...weapons] = armsOf(character).map(({ id, name, harm, close }) => ({
        id,
        label: `${name} (${harm} harm)`,
        ...(close && !inClose && { closed: `${character.name} must be In Close to fight hand to hand.` }),
      }));
      return [...weapons, unarmed];
    },
  }),
  'weapon-harm': operation({
    text: "the weapon's harm",
    params: { weapon: { type: 'text' } },
    // A weapon lost while the dice were in the air leaves bare hands.
    run: (game, { weapon }) => (armsOf(game.character()).find(({ id }) => id === weapon) ?? UNARMED).harm,
  }),
};
