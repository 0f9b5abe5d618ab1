import { move } from '../../../format/loose.js';
import type { Step } from '../../../format/steps.js';
import { suffering, type Workings } from './parts.js';

function meet(fate: 'dead' | 'lost'): Step[] {
  return [{ set: { [fate]: true, dying: false } }, { 'leave-fight': true }];
}

/** Face Death and Face Desolation: a last act, or a vow that buys more time. */
function brink(fate: 'dead' | 'lost', debility: string, bargain: string): Workings {
  const fall = meet(fate);
  return {
    ...suffering,
    roll: 'heart',
    'weak-hit': {
      choose: 1,
      text: 'You are at the very edge.',
      key: 'fate',
      default: 'bargain',
      options: [
        { id: 'sacrifice', label: `Make one last noble act, and be ${fate}`, do: fall },
        {
          id: 'bargain',
          label: bargain,
          do: [
            {
              choose: 1,
              text: 'What is the quest worth?',
              as: 'rank',
              options: ['formidable', 'extreme', { id: 'refuse', label: `Refuse it, and be ${fate}` }],
            },
            {
              if: { is: ['$rank', 'refuse'] },
              then: fall,
              else: {
                move: 'swear-an-iron-vow',
                with: { rank: '$rank', bond: false },
                hit: { 'bind-vow': debility },
                miss: [...fall, { stop: true }],
              },
            },
          ],
        },
      ],
    },
    miss: fall,
  };
}

export const brinkMoves = [
  move({
    id: 'face-death',
    name: 'Face Death',
    trigger: 'When you are about to die',
    params: { certain: { type: 'flag', label: 'Is there no way to survive?', optional: true, default: false } },
    ...brink('dead', 'cursed', 'Buy your life with a vow, and be cursed'),
    do: { if: '$certain', then: [...meet('dead'), { stop: true }] },
    hit: { set: { dying: false } },
    'strong-hit': 'You come back to the living.',
  }),
  move({
    id: 'face-desolation',
    name: 'Face Desolation',
    trigger: 'When your spirit is about to break',
    ...brink('lost', 'tormented', 'Vow to stop the doom you foresee, and be tormented'),
    'strong-hit': 'You hold on.',
  }),
];
