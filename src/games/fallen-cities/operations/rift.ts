import { whyNot } from '../../../core/errors.js';
import { inWords } from '../../../core/text.js';
import { blink, DIRECTIONS, extentOf, type Grid, type Square } from '../reducers/grid.js';
import { GROUPS, idsInGroup } from '../reducers/groups.js';
import { burnRift, MUTATION_AREAS, mutate, riftBonus } from '../reducers/rift.js';
import { type Game, operation, option, text } from './define.js';

const coordinate = { type: 'number' } as const;

const burned = (game: Game, power: string) => burnRift(game.character(), power, game.rules);
const stepped = (game: Game, to: Square) => blink(game.character(), to, 'weak-hit', game.state.crew);

function edge(description: string, side: keyof Grid, end: 'min' | 'max') {
  return operation({ text: description, run: (game) => extentOf(game.state.crew[side])[end] });
}

export const riftOperations = {
  'burn-rift': operation({
    text: 'burn 10 Rift for {power}',
    params: { power: text },
    run(game, { power }) {
      const reason = whyNot(() => burned(game, power));
      if (reason) game.report('rift-kept', 'The Rift is kept. {reason}', { reason });
      else game.setCharacter(burned(game, power));
    },
  }),
  mutate: operation({
    text: 'write down the mutation',
    params: { area: { type: 'text', options: MUTATION_AREAS }, description: { ...text, default: '' } },
    run: (game, { area, description }) => game.setCharacter(mutate(game.character(), area, description)),
  }),
  blink: operation({
    text: 'move to that square',
    params: { x: coordinate, y: coordinate },
    run: (game, to) => game.setCharacter(blink(game.character(), to, 'strong-hit', game.state.crew)),
  }),
  'blink-nearby': operation({
    text: 'move to an adjacent square',
    params: { x: { ...coordinate, optional: true }, y: { ...coordinate, optional: true } },
    run(game, { x, y }) {
      if (x !== undefined && y !== undefined && !whyNot(() => stepped(game, { x, y }))) {
        return game.setCharacter(stepped(game, { x, y }));
      }
      const options = Object.entries(DIRECTIONS).map(([id, [east, south]]) => {
        const to = { x: { sum: ['$actor.x', east] }, y: { sum: ['$actor.y', south] } };
        const step = { blink: to.x, with: { y: to.y } };
        return { id, label: inWords(id), needs: { can: step }, do: step };
      });
      return game.follow({ choose: 1, text: 'To which adjacent square?', key: 'direction', options });
    },
  }),
};

export const riftQueries = {
  'rift-bonus': operation({
    text: 'a tenth of your Rift',
    run: (game) => ({ source: 'Rift', add: riftBonus(game.character()) }),
  }),
  powers: operation({
    text: 'the Rift powers',
    run: (game) => [
      ...idsInGroup(game.rules, GROUPS.powers).map((id) =>
        option(
          id,
          `Burn it for ${game.rules.abilities[id]?.name}`,
          whyNot(() => burned(game, id)),
        ),
      ),
      option('other', 'Burn it for another power', !riftBonus(game.character()) && 'There is too little Rift to burn.'),
    ],
  }),
  'on-grid': operation({
    text: 'whether that square is on the grid',
    params: { x: coordinate, y: coordinate },
    run: (game, to) => !whyNot(() => blink(game.character(), to, 'strong-hit', game.state.crew)),
  }),
  'first-column': edge('the first column', 'gridWidth', 'min'),
  'last-column': edge('the last column', 'gridWidth', 'max'),
  'first-row': edge('the first row', 'gridHeight', 'min'),
  'last-row': edge('the last row', 'gridHeight', 'max'),
};
