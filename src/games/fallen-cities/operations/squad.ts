import { allOf } from '../../../core/lists.js';
import { phrase } from '../../../core/phrase.js';
import { sheetIds } from '../../../core/sheets.js';
import { hxWith } from '../reducers/experience.js';
import { type FallenCitiesContext, operation, text } from './define.js';

const mates = { mate: text, others: { type: 'list', of: text, default: [] } } as const;

/** A squad ends when its leader leaves, or is all that is left of it. */
export function leaveSquad(game: FallenCitiesContext, id: string): void {
  const leader = game.character(id).squadLeader;
  if (!leader) return;
  const members = sheetIds(game.state.characters).filter((other) => game.character(other).squadLeader === leader);
  const ended = id === leader || members.length <= 2;
  for (const member of ended ? members : [id]) game.edit({ squadLeader: '' }, member);
  game.report(
    'squad-left',
    ended ? "{leader.name}'s squad breaks up." : "{member.name} leaves {leader.name}'s squad.",
    { leader, member: id, ended },
  );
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
      if (!members.length) return;
      const values = { name: game.character().name, names: allOf(joining.map((id) => game.character(id).name)) };
      game.report('squad-formed', phrase('{name} forms a squad with {names}.', values), { members });
    },
  }),
  'leave-squad': operation({ text: 'leave your squad', run: (game) => leaveSquad(game, game.subject) }),
};

export const squadQueries = {
  'lowest-hx': operation({
    text: 'your lowest Hx with them',
    params: mates,
    run: (game, { mate, others }) => ({
      source: phrase('Hx'),
      add: Math.min(...[mate, ...others].map((id) => hxWith(game.character(), id))),
    }),
  }),
  'other-allies': operation({
    text: 'your other team mates',
    run: (game) => (game.get('allies') as string[]).filter((id) => id !== game.get('target')),
  }),
};
