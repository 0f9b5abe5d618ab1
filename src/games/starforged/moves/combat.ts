import { rollOrPick, victoryCosts } from '../content/tables.js';
import { ally, anyStat, BENEFITS } from './adventure.js';
import {
  approach,
  inBadSpot,
  inControl,
  isFirstOf,
  isHit,
  markObjective,
  momentum,
  move,
  type Need,
  payThePrice,
  progressMove,
  rank,
  type Step,
  sharedBy,
} from './define.js';

const group = 'Combat';

/** These moves say what position they leave you in. After any other roll in a fight, the outcome does. */
const tags = ['combat', 'own-position'];

const inFight: Need = { that: '$actor.position', else: '{actor.name} is not in a fight. Enter the Fray first.' };
const hasControl: Need[] = [
  inFight,
  { that: { is: ['$actor.position', 'in-control'] }, else: '{actor.name} is in a bad spot.' },
];
const lacksControl: Need[] = [
  inFight,
  { that: { is: ['$actor.position', 'bad-spot'] }, else: '{actor.name} is in control.' },
];

const objective = {
  type: 'choice',
  label: 'Which objective?',
  from: '$objectives',
  none: 'There is no objective. Enter the Fray first.',
} as const;

export const objectiveName = { type: 'text', label: 'What is your objective?' } as const;

const range = approach({ iron: 'Up close (+iron)', edge: 'From a distance (+edge)' });

function gains(count: number): Step {
  return {
    choose: count,
    text: 'What do you gain?',
    key: 'benefit',
    options: [{ id: 'progress', label: 'Mark progress', do: markObjective() }, ...BENEFITS],
  };
}

/** A position matters only if an objective is left beside the one being settled. */
const ifItGoesOn = (position: Step): Step => ({ if: { 'at-least': [{ count: '$objectives' }, 2] }, then: position });

const allyInControl: Step = { if: '$ally', then: { ...inControl, on: '$ally' } };

const settleObjective: Step[] = [{ 'end-track': isHit }, { 'settle-fight': false }];

export const combatMoves = [
  move({
    id: 'enter-the-fray',
    name: 'Enter the Fray',
    trigger: 'When a fight starts',
    text: 'Each character rolls. To set a new objective, give it a name and a rank.',
    group,
    tags,
    params: {
      name: { ...objectiveName, if: isFirstOf('$objectives') },
      rank: { ...rank, if: { any: ['$name', { not: '$objectives' }] } },
      objective: { ...objective, optional: true },
      stat: approach({
        edge: 'Already moving (+edge)',
        heart: 'Face to face (+heart)',
        iron: 'In a close scrum (+iron)',
        shadow: 'With the drop on them (+shadow)',
        wits: 'Ambushed, or taking stock (+wits)',
      }),
      sharedBy,
    },
    needs: { that: { not: '$actor.position' }, else: '{actor.name} is already in the fight.' },
    do: {
      if: '$rank',
      then: {
        'begin-track': 'objective',
        with: { name: { either: ['$name', '$name', 'The fight'] }, rank: '$rank', sharedBy: '$sharedBy' },
        as: 'objective',
      },
    },
    roll: '$stat',
    'strong-hit': [momentum(2), inControl],
    'weak-hit': {
      choose: 1,
      text: 'How does it start?',
      key: 'benefit',
      options: [
        { id: 'control', label: 'In control', do: inControl },
        { id: 'momentum', label: '+2 momentum, in a bad spot', do: [momentum(2), inBadSpot] },
      ],
    },
    miss: inBadSpot,
  }),
  move({
    id: 'gain-ground',
    name: 'Gain Ground',
    trigger: 'When you are in control, and press your advantage',
    group,
    tags,
    params: { stat: anyStat, objective: { ...objective, optional: true }, ally },
    needs: hasControl,
    roll: '$stat',
    hit: [inControl, allyInControl],
    'strong-hit': gains(2),
    'weak-hit': [gains(1), { if: '$ally', then: inBadSpot }],
    miss: [inBadSpot, payThePrice],
  }),
  move({
    id: 'strike',
    name: 'Strike',
    trigger: 'When you are in control, and attack',
    group,
    tags,
    params: { stat: range, objective },
    needs: hasControl,
    roll: '$stat',
    hit: markObjective(2),
    'strong-hit': inControl,
    'weak-hit': inBadSpot,
    miss: [inBadSpot, payThePrice],
  }),
  move({
    id: 'react-under-fire',
    name: 'React Under Fire',
    trigger: 'When you are in a bad spot, and try to get out of trouble',
    group,
    tags,
    params: { stat: anyStat },
    needs: lacksControl,
    roll: '$stat',
    'strong-hit': [inControl, momentum(1)],
    'weak-hit': ['You escape the worst, at a cost.', inBadSpot, { suffer: 1 }],
    miss: [inBadSpot, payThePrice],
  }),
  move({
    id: 'clash',
    name: 'Clash',
    trigger: 'When you are in a bad spot, and hit back',
    group,
    tags,
    params: { stat: range, objective },
    needs: lacksControl,
    roll: '$stat',
    'strong-hit': [markObjective(2), inControl],
    'weak-hit': [markObjective(), inBadSpot, payThePrice],
    miss: [inBadSpot, payThePrice],
  }),
  move({
    id: 'take-decisive-action',
    name: 'Take Decisive Action',
    trigger: 'When you go for the objective, to settle it',
    group,
    tags: [...tags, 'progress'],
    params: { objective },
    needs: inFight,
    ...progressMove,
    counts: {
      if: { all: [{ is: ['$actor.position', 'bad-spot'] }, { not: '$roll.match' }] },
      'strong-hit': 'weak-hit',
      'weak-hit': 'miss',
    },
    'strong-hit': [momentum(1), ifItGoesOn(inControl)],
    'weak-hit': [ifItGoesOn(inBadSpot), rollOrPick(victoryCosts, 'You win. What does it cost?')],
    miss: [ifItGoesOn(inBadSpot), payThePrice],
    after: settleObjective,
  }),
  move({
    id: 'face-defeat',
    name: 'Face Defeat',
    trigger: 'When you give up an objective, or it is taken from you',
    group,
    tags,
    params: { objective },
    do: [
      { 'end-track': false },
      payThePrice,
      { ask: 'Does the fight go on with a new objective?', as: 'anew', type: 'flag', default: false },
      { if: '$anew', then: { move: 'set-objective' } },
      { if: '$objectives', then: inBadSpot },
      { 'settle-fight': false },
    ],
  }),
  move({
    id: 'battle',
    name: 'Battle',
    trigger: 'When one roll decides a whole fight',
    text: 'In a fight that is under way, it settles one objective.',
    group,
    tags: ['combat'],
    params: {
      stat: approach({
        edge: 'From afar, or on the move (+edge)',
        heart: 'With daring, or by leading others (+heart)',
        iron: 'Toe to toe (+iron)',
        shadow: 'By misdirection (+shadow)',
        wits: 'With a good plan (+wits)',
      }),
      objective: { ...objective, if: { all: ['$actor.position', '$objectives'] } },
    },
    roll: '$stat',
    'strong-hit': [
      'You win outright.',
      momentum(2),
      { choose: [0, 100], text: 'Who fought beside you?', from: '$allies', default: '$allies', as: 'joined' },
      { ...momentum(2), on: '$joined' },
    ],
    'weak-hit': ['You win, at a cost.', payThePrice],
    miss: ['You lose.', payThePrice],
    after: { if: '$objective', then: settleObjective },
  }),
];
