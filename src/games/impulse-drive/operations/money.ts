import { phrase } from '../../../core/phrase.js';
import {
  amountDue,
  earn,
  guilders,
  loseRep,
  makePayment,
  markRep,
  REP_TRACK,
  spend,
  totalOwed,
} from '../reducers/ship/money.js';
import { number, operation } from './define.js';

const amount = { amount: number } as const;

export const moneyOperations = {
  earn: operation({
    text: 'earn {amount} Guilders',
    params: amount,
    run: (game, args) => game.setShip(earn(game.ship(), args.amount)),
  }),
  spend: operation({
    text: 'spend {amount} Guilders',
    params: amount,
    run: (game, args) => game.setShip(spend(game.ship(), args.amount)),
  }),
  'pay-lender': operation({
    text: 'pay the lender {amount} Guilders',
    params: amount,
    run(game, args) {
      const paid = makePayment(game.ship(), args.amount);
      game.setShip({ ...game.ship(), capital: paid.capital });
      const line = phrase('{name} pays the lender {money}, and has {capital} left.', {
        name: paid.name,
        money: guilders(args.amount),
        capital: paid.capital,
      });
      game.report('payment-made', line, {
        ship: game.shipId,
        amount: args.amount,
        capital: paid.capital,
      });
      game.setShip(paid);
    },
  }),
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

export const moneyQueries = {
  'amount-due': operation({ text: 'what is overdue, and the interest', run: (game) => amountDue(game.ship()) }),
  'total-owed': operation({ text: 'all that the ship owes', run: (game) => totalOwed(game.ship()) }),
};
