import { amountDue, earn, makePayment, spend, totalOwed } from '../reducers/ship/money.js';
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
    run: (game, args) => game.setShip(makePayment(game.ship(), args.amount)),
  }),
};

export const moneyQueries = {
  'amount-due': operation({ text: 'what is overdue, and the interest', run: (game) => amountDue(game.ship()) }),
  'total-owed': operation({ text: 'all that the ship owes', run: (game) => totalOwed(game.ship()) }),
};
