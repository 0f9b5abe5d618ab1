import { move } from '../../../format/loose.js';
import { FORTUNE, inPort, price, ship } from './parts.js';

export const moneyMoves = [
  move({
    id: 'make-payment',
    name: 'Make a Payment',
    trigger: 'When you pay the lender',
    text: 'It goes to what is overdue, then to interest, then to the debt.',
    ...inPort,
    params: {
      ship,
      amount: {
        type: 'number',
        label: 'How many Guilders? The lender expects {amount-due}.',
        min: 1,
        max: { lowest: ['$ship.capital', '$total-owed'] },
        default: '$amount-due',
        why: 'The crew cannot pay more than it has, or than it owes.',
      },
    },
    needs: [{ that: '$total-owed', else: '{ship.name} owes nothing.' }, { can: { spend: 1 } }],
    do: { 'pay-lender': '$amount' },
  }),
  move({
    id: 'get-paid',
    name: 'Get Paid',
    trigger: 'When money comes in',
    ...inPort,
    params: { ship, amount: { type: 'number', label: 'How many Guilders?', min: 1, max: FORTUNE } },
    do: { earn: '$amount' },
  }),
  move({
    id: 'spend-capital',
    name: 'Spend Capital',
    trigger: 'When you pay for anything else',
    ...inPort,
    params: {
      ship,
      amount: { type: 'number', label: 'How many Guilders?', min: 1, max: '$ship.capital', why: price.why },
    },
    needs: { can: { spend: 1 } },
    do: { spend: '$amount' },
  }),
] as const;
