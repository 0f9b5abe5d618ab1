import { inWords } from '../../../core/text.js';
import {
  beginTraversal,
  enterBadSpot,
  POSITION_STATS,
  POSITIONS,
  type Position,
  takePosition,
  valueOfPosition,
} from '../reducers/position.js';
import { type Game, operation } from './define.js';

const position = { type: 'text', options: POSITIONS } as const;

function rollFor(game: Game, where: Position) {
  const stat = POSITION_STATS[where];
  const source = where === 'taking-cover' ? 'cover' : stat;
  return {
    source: `${source} (${inWords(where)})`,
    stat,
    add: valueOfPosition(game.character(), where, game.state.crew.cover),
  };
}

export const positionOperations = {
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

export const positionQueries = {
  position: operation({
    text: 'position',
    params: { wanted: { ...position, optional: true } },
    run(game, { wanted }) {
      const { badSpot, position: held } = game.character();
      const where = wanted ?? (badSpot ? '' : held);
      return where ? rollFor(game, where) : { source: badSpot ? 'In a Bad Spot' : 'no position', add: 0 };
    },
  }),
};
