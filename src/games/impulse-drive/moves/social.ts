import { move } from '../../../format/loose.js';
import {
  bond,
  bondModifiers,
  bonds,
  offBalance,
  oneOf,
  option,
  physical,
  settleTarget,
  target,
  targetIsCrew,
} from './parts.js';

const group = 'Basic';

const theyChoose = { choose: 1, text: 'How do they take it?', who: '$target' } as const;

const terms = [
  option('carrot', 'If they agree, they take an Advance', { let: { carrot: true } }),
  option('stick', 'If they will not, they take Disadvantage', { let: { stick: true } }),
];

export const socialMoves = [
  move({
    id: 'interrupt',
    name: 'Interrupt',
    trigger: 'When you threaten or shove someone into changing course',
    group,
    params: { target, ...bonds, physical },
    do: settleTarget,
    roll: 'volatile',
    modifiers: bondModifiers,
    'strong-hit': {
      ...theyChoose,
      key: 'forced',
      options: [option('cave', 'Give in'), option('defy', 'Make you carry out the threat', { 'offer-attack': true })],
    },
    'weak-hit': {
      ...theyChoose,
      key: 'stalled',
      options: [
        option('agree', 'Go along with it for the moment'),
        option('take-cover', 'Duck and wait it out'),
        option('deflect', 'Shift the blame'),
        option('placate', 'Say whatever will please you'),
        option('argue', 'Argue: a crew member takes Disadvantage forward', {
          if: targetIsCrew,
          then: { ...offBalance, on: '$target' },
        }),
      ],
    },
  }),
  move({
    id: 'negotiate',
    name: 'Negotiate',
    trigger: 'When you propose a deal',
    group,
    tags: ['effortless'],
    params: { target, ...bonds },
    do: settleTarget,
    roll: 'slick',
    modifiers: bondModifiers,
    'strong-hit': {
      if: targetIsCrew,
      then: { let: { carrot: true, stick: true } },
      else: 'Your word is enough for a fair deal.',
    },
    'weak-hit': {
      if: targetIsCrew,
      then: { choose: 1, text: 'What are your terms?', key: 'terms', options: terms },
      else: 'They ask for more, or for proof first.',
    },
    after: {
      if: { any: ['$carrot', '$stick'] },
      then: {
        choose: 1,
        text: 'Do you take the deal?',
        who: '$target',
        key: 'reply',
        options: [
          option('accept', 'Do it', { if: '$carrot', then: { advance: 1, on: '$target' } }),
          option('refuse', 'Refuse', { if: '$stick', then: { ...offBalance, on: '$target' } }),
        ],
      },
    },
  }),
  move({
    id: 'assist',
    name: 'Assist',
    trigger: 'When you help a crewmate who has yet to roll',
    group,
    params: { target: oneOf('Whom do you help?', '$allies', 'There is nobody to help.'), bond, physical },
    roll: 'stalwart',
    modifiers: [bondModifiers[0]],
    hit: { advantage: 'forward', on: '$target' },
    'weak-hit': offBalance,
  }),
] as const;
