import { BURDENS } from '../state.js';
import {
  isHit,
  momentum,
  move,
  progressMove,
  rank,
  rankLower,
  recommit,
  reward,
  type Step,
  sharedBy,
  vow,
} from './define.js';

const group = 'Quest';
const tags = ['quest'];

/** What giving up costs someone who swore or shared the vow. */
function costs(least: number, who: string): Step {
  return {
    choose: [least, 6],
    text: 'What does the broken vow cost you?',
    key: 'cost',
    who,
    options: [
      { id: 'stress', label: 'You lose heart: Endure Stress', do: { move: 'endure-stress', on: who } },
      {
        id: 'connection',
        label: 'A connection doubts you: Test Your Relationship when you next meet',
        if: { connections: true, on: who },
        do: [
          { choose: 1, text: 'Who doubts you?', who, from: { connections: true, on: who }, as: 'doubter' },
          { if: '$doubter', then: { doubt: true, with: { track: '$doubter' } } },
        ],
      },
      {
        id: 'asset',
        label: 'You give something up: discard an asset',
        if: { 'held-assets': true, on: who },
        do: [
          { choose: 1, text: 'Which asset?', who, from: { 'held-assets': true, on: who }, as: 'asset' },
          { if: '$asset', then: { 'discard-asset': '$asset', on: who } },
        ],
      },
      { id: 'others', label: 'Others bear the cost' },
      { id: 'enemy', label: 'A foe grows stronger' },
      { id: 'reputation', label: 'Your name is stained' },
    ],
  };
}

export const questMoves = [
  move({
    id: 'swear-an-iron-vow',
    name: 'Swear an Iron Vow',
    trigger: 'When you touch iron and pledge yourself to a quest',
    group,
    tags,
    params: {
      name: { type: 'text', label: 'What do you vow?' },
      rank,
      connection: {
        type: 'choice',
        label: 'Do you swear it to a connection?',
        if: '$connections',
        options: [{ id: 'nobody', label: 'No' }],
        from: '$connections',
        default: 'nobody',
      },
      sharedBy,
      ticks: { type: 'number', label: 'How many ticks does it start with?', max: 40, optional: true },
      burden: { type: 'choice', label: 'Which burden does it lift?', options: BURDENS, optional: true },
      provesLoyalty: { type: 'flag', label: 'Does the connection depend on it?', optional: true },
    },
    do: [
      { if: { is: ['$connection', 'nobody'] }, then: { let: { connection: null } } },
      {
        'begin-track': 'vow',
        with: {
          name: '$name',
          rank: '$rank',
          sharedBy: '$sharedBy',
          ticks: '$ticks',
          connection: '$connection',
          burden: '$burden',
          provesLoyalty: '$provesLoyalty',
        },
        as: 'vow',
      },
    ],
    roll: 'heart',
    modifiers: [{ source: 'Connection', add: { 'connection-add': '$connection' } }],
    'strong-hit': ['You know what to do first.', momentum(2)],
    'weak-hit': ['You set out resolved, but much is unclear.', momentum(1)],
    miss: 'Something big bars the way before you can even start.',
  }),
  move({
    id: 'reach-a-milestone',
    name: 'Reach a Milestone',
    trigger: 'When you take a real step toward the end of a quest',
    group,
    tags,
    params: { vow },
    do: { 'mark-progress': 1 },
  }),
  move({
    id: 'fulfill-your-vow',
    name: 'Fulfill Your Vow',
    trigger: 'When your quest seems done',
    group,
    tags: [...tags, 'progress'],
    params: { vow },
    ...progressMove,
    'strong-hit': reward('quests', '$track.level'),
    'weak-hit': {
      choose: 1,
      text: 'The matter is not quite closed. What do you do?',
      key: 'rest',
      options: [
        { id: 'settle', label: 'Leave it, for a reward one rank lower', do: reward('quests', rankLower) },
        {
          id: 'swear',
          label: 'Swear a new vow to put it right, for the full reward',
          do: [{ move: 'swear-an-iron-vow' }, ...reward('quests', '$track.level')],
        },
      ],
    },
    miss: {
      choose: 1,
      text: 'Your quest comes apart. What do you do?',
      key: 'undone',
      options: [
        { id: 'recommit', label: 'Press on: lose progress, and raise the rank', do: recommit },
        { id: 'forsake', label: 'Forsake Your Vow', do: { move: 'forsake-your-vow', with: { vow: '$vow' } } },
      ],
    },
    after: { if: isHit, then: { 'end-track': true } },
  }),
  move({
    id: 'forsake-your-vow',
    name: 'Forsake Your Vow',
    trigger: 'When you give up a quest, or it can no longer be done',
    group,
    tags,
    params: { vow },
    do: [
      { let: { others: '$sharers' } },
      { 'end-track': false },
      { set: { forsookVow: true } },
      costs(1, '$actor'),
      { each: '$others', as: 'other', do: { if: { 'can-act': true, on: '$other' }, then: costs(0, '$other') } },
    ],
  }),
];
