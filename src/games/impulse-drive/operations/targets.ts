import { sheetIds } from '../../../core/sheets.js';
import { isDefeated } from '../reducers/crew/weapon-harm.js';
import { isBlownUp } from '../reducers/ship/damage.js';
import type { Foe } from '../state.js';
import type { Context, Supplied } from './define.js';
import { living, maybeText, operation, text } from './define.js';

/** Stands for a target with no sheet. */
export const SOMEONE: Supplied = { id: 'someone', label: 'Someone or something else' };

export function standingFoes({ state: { foes } }: Context): string[] {
  return sheetIds(foes).filter((id) => !isDefeated(foes[id] as Foe));
}

export function otherShips(game: Context): string[] {
  const { state, rules, shipId } = game;
  return sheetIds(state.ships).filter((id) => id !== shipId && !isBlownUp(game.ship(id), rules));
}

export const targetQueries = {
  targets: operation({
    text: 'the foes, the other crew members, or someone else',
    run: (game) => [...standingFoes(game), ...(game.get('allies') as string[]), SOMEONE],
  }),
  'likely-target': operation({ text: 'the first foe', run: (game) => standingFoes(game)[0] ?? SOMEONE.id }),
  'ship-targets': operation({
    text: 'the other ships, or something else',
    run: (game) => [...otherShips(game), SOMEONE],
  }),
  'likely-ship': operation({
    text: 'the first ship of the other side',
    run(game) {
      const others = otherShips(game);
      return others.find((id) => game.ship(id).enemy !== game.ship().enemy) ?? others[0] ?? SOMEONE.id;
    },
  }),
  'with-sheet': operation({
    text: '{id}, if it has a sheet',
    params: { id: maybeText },
    run: (game, { id }) => (id && game.kindOf(id) ? id : null),
  }),
  'crew-member': operation({ text: 'whether {subject} is a crew member', run: (game) => Boolean(living(game)) }),
  'crew-members': operation({
    text: 'the living crew members',
    run: (game) => sheetIds(game.state.characters).filter((id) => living(game, id)),
  }),
  'able-allies': operation({
    text: 'the other crew members who can act',
    run: (game) => sheetIds(game.state.characters).filter((id) => id !== game.subject && game.canAct(id)),
  }),
  helpless: operation({
    text: 'whether they are a crew member who cannot act',
    run: (game) => game.kindOf(game.subject) === 'character' && !game.canAct(),
  }),
  crewmates: operation({
    text: 'the other living crew members',
    run: (game) => sheetIds(game.state.characters).filter((id) => id !== game.subject && living(game, id)),
  }),
  joined: operation({
    text: '{lists}, together',
    params: { lists: { type: 'list', of: { type: 'list', of: text } } },
    run: (_, { lists }) => lists.flat(),
  }),
};
