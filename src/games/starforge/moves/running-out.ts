import { move } from '../../../format/loose.js';
import type { OptionSpec } from '../../../format/questions.js';
import { suffering } from './parts.js';

/** A point of one track, paid in place of a point that another track could not give. */
function exchange(track: 'health' | 'spirit' | 'supply' | 'momentum'): OptionSpec {
  const floor = {
    'at-least': [track === 'supply' ? '$crew.supply' : `$actor.${track}`, track === 'momentum' ? -5 : 1],
  };
  return {
    id: track,
    label: `Lose 1 ${track}`,
    needs: { that: floor, else: `There is no ${track} left to lose.` },
    do: { [`lose-${track}`]: 1 },
  };
}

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
              options: [exchange('health'), exchange('spirit'), exchange('supply')],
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
          options: [exchange('health'), exchange('spirit'), exchange('momentum')],
        },
      },
    ],
  }),
];
