import { isDefeated } from '../reducers/crew/weapon-harm.js';
import { isBlownUp } from '../reducers/ship/damage.js';
import { type Game, living, maybeText, operation, text } from './define.js';

/** Stands for a target with no sheet. */
const SOMEONE = { id: 'someone', label: 'Someone or something else' };

function standingFoes({ state: { foes } }: Game): string[] {
  return Object.entries(foes).flatMap(([id, foe]) => (isDefeated(foe) ? [] : id));
}

function otherShips(game: Game): string[] {
  const { state, rules, shipId } = game;
  return Object.entries(state.ships).flatMap(([id, ship]) => (id === shipId || isBlownUp(ship, rules) ? [] : id));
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
    run: (game) => Object.keys(game.state.characters).filter((id) => living(game, id)),
  }),
  crewmates: operation({
    text: 'the other living crew members',
    run: (game) => Object.keys(game.state.characters).filter((id) => id !== game.subject && living(game, id)),
  }),
  joined: operation({
    text: '{lists}, together',
    params: { lists: { type: 'list', of: { type: 'list', of: text } } },
    run: (_, { lists }) => lists.flat(),
  }),
};
