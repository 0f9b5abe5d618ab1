import { move } from './define.js';

const byGm = { group: 'Table', by: 'gm', bookkeeping: true } as const;

/** Moves that the draft does not print. They tidy up wagers and the pool. */
export const tableMoves = [
  move({
    id: 'reclaim-wager',
    name: 'Reclaim Wager',
    trigger: 'When a move was called off with your Trust still at stake',
    group: 'Table',
    bookkeeping: true,
    needs: { that: '$actor.wagered', else: '{actor.name} has no Trust at stake.' },
    do: { 'return-wager': '$actor.wagered' },
  }),
  move({
    id: 'end-scene',
    name: 'End Scene',
    trigger: 'When a scene ends',
    ...byGm,
    do: { expire: 'scene' },
    after: { 'return-all-wagers': true },
  }),
  move({
    id: 'start-session',
    name: 'Start Session',
    trigger: 'When a game session begins',
    ...byGm,
    do: { expire: 'session' },
    after: { 'expire-pool': true },
  }),
  move({
    id: 'end-session',
    name: 'End Session',
    trigger: 'When a game session ends',
    ...byGm,
    do: [{ move: 'end-scene' }, { expire: 'session' }],
    after: { 'expire-pool': true },
  }),
];
