import type { Template } from '../../../core/phrase.js';
import { type Block, move, type Option, type Step } from './define.js';

const group = 'Threshold';
const tags = ['threshold'];

/** A burden comes with an extreme quest, and ends when that is fulfilled. */
function bear(burden: 'doomed' | 'tormented' | 'indebted'): Step[] {
  return [
    { 'mark-impact': burden },
    { move: 'swear-an-iron-vow', with: { rank: 'extreme', burden, sharedBy: ['$actor'] } },
  ];
}

function brink(burden: 'doomed' | 'tormented', label: Template, end: Step): Block {
  return {
    choose: 1,
    text: 'Is this the end?',
    key: 'end',
    options: [
      { id: 'quest', label, do: bear(burden) },
      { id: 'sacrifice', label: 'Yes, after one last noble act', do: end },
    ],
  };
}

const die: Step = { set: { dead: true, dying: false, position: '' } };
const succumb: Step = { set: { lost: true, position: '' } };

const replacement: Step[] = [
  { let: { owed: { highest: [3, '$marks'] } } },
  { gain: { xp: '$owed', vehicleXp: '$owed' } },
];

function favour(...terms: Option[]): Step {
  return {
    choose: 1,
    text: 'Help has a price. Do you accept it?',
    key: 'favour',
    options: [...terms, { id: 'decline', label: 'No: go without' }],
  };
}

const indebted = [...bear('indebted'), ...replacement];

export const thresholdMoves = [
  move({
    id: 'face-death',
    name: 'Face Death',
    trigger: 'When you are at death’s door',
    group,
    tags,
    params: { certain: { type: 'flag', label: 'Is there no chance at all?', optional: true } },
    do: [{ if: '$certain', then: [die, { stop: true }] }, { set: { facedDeath: true, dying: false } }],
    roll: 'heart',
    'strong-hit': 'You come back.',
    'weak-hit': brink('doomed', 'No: come back doomed, with an extreme vow', die),
    miss: die,
  }),
  move({
    id: 'face-desolation',
    name: 'Face Desolation',
    trigger: 'When your spirit is about to break',
    group,
    tags,
    roll: 'heart',
    'strong-hit': 'You hold on.',
    'weak-hit': brink('tormented', 'No: come back tormented, with an extreme vow', succumb),
    miss: succumb,
  }),
  move({
    id: 'overcome-destruction',
    name: 'Overcome Destruction',
    trigger: 'When your command vehicle is gone for good',
    group,
    tags: [...tags, 'progress'],
    params: {
      ship: {
        type: 'choice',
        label: 'Which vehicle?',
        from: '$command-vehicles',
        none: 'There is no command vehicle.',
        confirm: true,
      },
    },
    do: { 'lose-command-vehicle': true, as: 'marks' },
    roll: { 'legacy-score': 'bonds' },
    using: 'progress',
    'strong-hit': ['A friend helps, and asks nothing.', ...replacement],
    'weak-hit': favour({ id: 'accept', label: 'Yes: be indebted, with an extreme vow', do: indebted }),
    miss: favour(
      { id: 'accept', label: 'Yes: be indebted, with an extreme vow for a foe or against your nature', do: indebted },
      {
        id: 'forsake',
        label: 'Yes: be indebted, with an extreme vow, and forsake another',
        if: '$vows',
        do: [{ move: 'forsake-your-vow' }, ...indebted],
      },
    ),
  }),
];
