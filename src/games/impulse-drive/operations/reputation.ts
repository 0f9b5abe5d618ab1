import { loseRep, markRep, REP_TRACK } from '../reducers/ship/reputation.js';
import { number, operation } from './define.js';

export const reputationOperations = {
  'mark-rep': operation({
    text: 'mark {checks} on the Rep track',
    params: { checks: { ...number, default: 1 } },
    run(game, { checks }) {
      const { rep, repTrack } = game.ship();
      game.setShip(markRep(game.ship(), checks));
      game.overflow('rep', rep + Math.floor((repTrack + checks) / REP_TRACK) - game.ship().rep, game.shipId);
    },
  }),
  'lose-rep': operation({
    text: 'lose {amount} Rep',
    params: { amount: { ...number, default: 1 } },
    run(game, args) {
      const { rep } = game.ship();
      game.setShip(loseRep(game.ship(), args.amount));
      game.overflow('rep', args.amount - (rep - game.ship().rep), game.shipId);
    },
  }),
};
