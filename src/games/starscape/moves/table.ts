import { endScene, endSession, startSession } from '../../../engine/common/moves.js';
import { move } from '../../../format/loose.js';

const expirePool = { 'expire-pool': true };

export const tableMoves = [
  move({
    id: 'reclaim-wager',
    name: 'Reclaim Wager',
    trigger: 'When a move was called off with your Trust still at stake',
    group: 'Table',
    needs: { that: '$actor.wagered', else: '{actor.name} has no Trust at stake.' },
    do: { 'return-wager': '$actor.wagered' },
  }),
  { ...endScene, after: { 'return-all-wagers': true } },
  { ...startSession, after: expirePool },
  { ...endSession, after: expirePool },
];
