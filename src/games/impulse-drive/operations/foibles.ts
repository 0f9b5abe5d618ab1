import { own } from '../../../core/json.js';
import { activateFoible, gainFoible, resolveBond, unmarkFoibles, writeBond } from '../reducers/crew/foibles.js';
import { living, maybeText, operation, option, text, unlessTooLate } from './define.js';

// Options number foibles and bonds from 1, as a sheet does.
const indexOf = (id: string) => Number(id) - 1;

export const foibleOperations = {
  'gain-foible': operation({
    text: 'gain the foible {foible}',
    params: { foible: text },
    run(game, { foible }) {
      const character = living(game);
      if (character) game.setCharacter(gainFoible(character, foible));
    },
  }),
  'activate-foible': operation({
    text: 'mark foible {foible}, for an Advance and Disadvantage this scene',
    params: { foible: text },
    run(game, { foible }) {
      unlessTooLate(game, () => game.setCharacter(activateFoible(game.character(), indexOf(foible))));
      game.follow({ 'place-advances': true });
    },
  }),
  'unmark-foibles': operation({
    text: 'unmark your foibles',
    run: (game) => game.setCharacter(unmarkFoibles(game.character())),
  }),
  'write-bond': operation({
    text: 'write a bond with {who}',
    params: { who: text, bond: text, replacing: maybeText },
    run(game, { who, bond, replacing }) {
      const written = { with: who, text: bond };
      if (replacing === undefined) return game.setCharacter(writeBond(game.character(), written));
      unlessTooLate(game, () => game.setCharacter(resolveBond(game.character(), indexOf(replacing), written)));
      game.follow({ 'place-advances': true });
    },
  }),
};

export const foibleQueries = {
  'own-foibles': operation({
    text: 'your foibles',
    run: (game) =>
      game.character().foibles.map((foible, index) => ({
        ...option(String(index + 1), foible.text),
        ...(foible.marked && { closed: 'That foible stays marked until Session Debrief.' }),
      })),
  }),
  'own-bonds': operation({
    text: 'your bonds',
    run: (game) =>
      game
        .character()
        .bonds.map((bond, index) =>
          option(String(index + 1), `${own(game.state.characters, bond.with)?.name ?? bond.with}: ${bond.text}`),
        ),
  }),
  'bonded-with': operation({
    text: 'whether there is a bond with {who}',
    params: { who: maybeText },
    run: (game, { who }) => living(game)?.bonds.some((bond) => bond.with === who && game.kindOf(who) === 'character'),
  }),
};
