import { own } from '../../../core/json.js';
import { endModifiers, type Modified } from '../../../pbta/forward.js';
import { type Game, operation, text } from './define.js';

/** Stands for a blank source, since an option needs an id. */
const UNNAMED = 'Unnamed';

/** The lasting modifiers of a character or a ship. The game master has none. */
function modified({ state, subject }: Game): Modified {
  return { modifiers: (own(state.characters, subject) ?? own(state.ships, subject))?.modifiers ?? [] };
}

export const modifierOperations = {
  'end-modifier': operation({
    text: 'end the modifiers from {source}',
    params: { source: text },
    run: (game, { source }) =>
      game.edit((source === UNNAMED ? [source, ''] : [source]).reduce(endModifiers, modified(game))),
  }),
};

export const modifierQueries = {
  'modifier-sources': operation({
    text: 'the forward and ongoing modifiers',
    run: (game) => modified(game).modifiers.map(({ source }) => source || UNNAMED),
  }),
  'fiction-open': operation({
    text: 'whether the move leaves the {question} question open',
    params: { question: { type: 'text', options: ['bond', 'physical'] } },
    run(game, { question }) {
      const { params = {}, tags = [] } = own(game.rules.moves, game.move) ?? {};
      if (params[question]) return false;
      return question === 'bond' ? Boolean(params.target) : !tags.includes('physical') && !tags.includes('effortless');
    },
  }),
};
