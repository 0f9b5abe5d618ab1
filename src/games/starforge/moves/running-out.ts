import { MIN_MOMENTUM } from '../../../ironsworn/momentum.js';
import { move, type OptionSpec } from './define.js';
import { suffering } from './parts.js';

/** A point of each track, to pay in place of a point that another track could not give. */
const health: OptionSpec = {
  id: 'health',
  label: 'Lose 1 health',
  needs: { that: '$actor.health', else: 'There is no health left to lose.' },
  do: { 'lose-health': 1 },
};
const spirit: OptionSpec = {
  id: 'spirit',
  label: 'Lose 1 spirit',
  needs: { that: '$actor.spirit', else: 'There is no spirit left to lose.' },
  do: { 'lose-spirit': 1 },
};
const supply: OptionSpec = {
  id: 'supply',
  label: 'Lose 1 supply',
  needs: { that: '$crew.supply', else: 'There is no supply left to lose.' },
  do: { 'lose-supply': 1 },
};
const momentum: OptionSpec = {
  id: 'momentum',
  label: 'Lose 1 momentum',
  needs: { that: { 'at-least': ['$actor.momentum', MIN_MOMENTUM + 1] }, else: 'There is no momentum left to lose.' },
  do: { 'lose-momentum': 1 },
};

export const runningOutMoves = [
  move({
    id: 'face-a-setback',
    name: 'Face a Setback',
    trigger: 'When you lose momentum that you do not have',
    ...suffering,
    params: { amount: { type: 'number', label: 'How much momentum was left to lose?', min: 1, max: 1000, default: 1 } },
    do: {
      choose: 1,
      text: 'Momentum can fall no further, with {amount} still to pay.',
      key: 'way',
      options: [
        {
          id: 'exchange',
          label: 'Pay in health, spirit or supply',
          needs: {
            that: { any: ['$actor.health', '$actor.spirit', '$crew.supply'] },
            else: 'There is nothing left to pay with.',
          },
          do: {
            each: '$amount',
            do: {
              choose: 1,
              text: 'Pay a point.',
              key: 'exchange',
              options: [health, spirit, supply],
            },
          },
        },
        {
          id: 'progress',
          label: 'Lose progress on a vow or a fight',
          needs: { that: '$tracks-under-way', else: 'There is no progress to lose.' },
          do: [
            { choose: 1, text: 'What is set back?', from: '$tracks-under-way', as: 'track' },
            { if: '$track', then: { 'set-back': '$track', with: { marks: '$amount' } } },
          ],
        },
      ],
    },
  }),
  move({
    id: 'out-of-supply',
    name: 'Out of Supply',
    trigger: "When the party's supply is gone",
    ...suffering,
    params: {
      amount: { type: 'number', label: 'How much supply was left to lose?', max: 1000, optional: true, default: 0 },
    },
    needs: { that: { not: '$crew.supply' }, else: 'The party still has supply.' },
    do: [
      { 'mark-debility': 'unprepared' },
      {
        each: '$amount',
        do: {
          choose: 1,
          text: 'Pay for supply that you lack.',
          key: 'exchange',
          options: [health, spirit, momentum],
        },
      },
    ],
  }),
];
