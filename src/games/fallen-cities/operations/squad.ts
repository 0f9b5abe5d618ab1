import { hxWith } from '../reducers/experience.js';
import { type Game, operation, text } from './define.js';

const mates = { mate: text, others: { type: 'list', of: text, default: [] } } as const;

/** A squad ends when its leader leaves, or is all that is left of it. */
export function leaveSquad(game: Game, id: string): void {
  const leader = game.character(id).squadLeader;
  if (!leader) return;
  const members = Object.keys(game.state.characters).filter((other) => game.character(other).squadLeader === leader);
  for (const member of id === leader || members.length <= 2 ? members : [id]) game.edit({ squadLeader: '' }, member);
}

export const squadOperations = {
  'form-squad': operation({
    text: 'lead a squad of those team mates',
    params: mates,
    run(game, { mate, others }) {
      const joining = [mate, ...others].filter((id) => game.kindOf(id) === 'character');
      const members = joining.length ? [game.subject, ...joining] : [];
      for (const id of members) leaveSquad(game, id);
      for (const id of members) game.edit({ squadLeader: game.subject }, id);
    },
  }),
  'leave-squad': operation({ text: 'leave your squad', run: (game) => leaveSquad(game, game.subject) }),
};

export const squadQueries = {
  'lowest-hx': operation({
    text: 'your lowest Hx with them',
    params: mates,
    run: (game, { mate, others }) => ({
      source: 'Hx',
      add: Math.min(...[mate, ...others].map((id) => hxWith(game.character(), id))),
    }),
  }),
  'other-allies': operation({
    text: 'your other team mates',
    run: (game) => (game.get('allies') as string[]).filter((id) => id !== game.get('target')),
  }),
};
