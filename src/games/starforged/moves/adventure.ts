import {
  approach,
  loseMomentum,
  momentum,
  move,
  type Option,
  payThePrice,
  plusOneNext,
  type Step,
  sacrificeResources,
} from './define.js';

const adventure = { group: 'Adventure', tags: ['adventure'] };

export const anyStat = approach({
  edge: 'Fast or nimbly (+edge)',
  heart: 'With nerve, authority or charm (+heart)',
  iron: 'By force, or by lasting it out (+iron)',
  shadow: 'Unseen, or by a trick (+shadow)',
  wits: 'With know-how or a sharp eye (+wits)',
});

/** The ally who is being aided, and who takes the benefits in the roller's place. */
export const ally = { type: 'choice', label: 'Whom do you aid?', from: '$allies', optional: true } as const;

const taker = { either: ['$ally', '$ally', '$actor'] } as const;

export const BENEFITS: Option[] = [
  { id: 'momentum', label: '+2 momentum', do: { ...momentum(2), on: taker } },
  { id: 'add', label: '+1 on the next action roll', do: { ...plusOneNext, on: taker } },
];

export const bothBenefits: Step[] = BENEFITS.map((benefit) => benefit.do as Step);
export const oneBenefit: Step = { choose: 1, text: 'What do you gain?', key: 'benefit', options: BENEFITS };

export const adventureMoves = [
  move({
    id: 'face-danger',
    name: 'Face Danger',
    trigger: 'When you take a risk, or meet a sudden threat',
    ...adventure,
    params: { stat: anyStat },
    roll: '$stat',
    'strong-hit': ['You do it.', momentum(1)],
    'weak-hit': ['You do it, at a cost.', { suffer: 1 }],
    miss: payThePrice,
  }),
  move({
    id: 'secure-an-advantage',
    name: 'Secure an Advantage',
    trigger: 'When you size things up, get ready or look for an edge',
    ...adventure,
    params: { stat: anyStat, ally },
    roll: '$stat',
    'strong-hit': bothBenefits,
    'weak-hit': oneBenefit,
    miss: payThePrice,
  }),
  move({
    id: 'gather-information',
    name: 'Gather Information',
    trigger: 'When you investigate or study something',
    ...adventure,
    roll: 'wits',
    'strong-hit': ['You learn just what you need, and the way ahead is plain.', momentum(2)],
    'weak-hit': ['You learn something, and it makes matters harder.', momentum(1)],
    miss: ['What you turn up is bad news for your quest.', payThePrice],
  }),
  move({
    id: 'compel',
    name: 'Compel',
    trigger: 'When you try to talk someone round',
    ...adventure,
    params: {
      stat: approach({
        heart: 'Win them over, or bargain (+heart)',
        iron: 'Menace or goad them (+iron)',
        shadow: 'Deceive them (+shadow)',
      }),
    },
    roll: '$stat',
    'strong-hit': ['They agree.', momentum(1)],
    'weak-hit': ['They agree, on terms of their own.', momentum(1)],
    miss: ['They say no, or ask far too much.', payThePrice],
  }),
  move({
    id: 'aid-your-ally',
    name: 'Aid Your Ally',
    trigger: 'When you back up an ally',
    text: 'On a hit, the benefits go to them.',
    ...adventure,
    params: {
      target: { type: 'choice', label: 'Whom do you aid?', from: '$allies', none: 'You have no ally here.' },
      stat: anyStat,
    },
    do: {
      if: { is: ['$actor.position', 'in-control'] },
      then: { move: 'gain-ground', with: { stat: '$stat', ally: '$target' } },
      else: {
        if: '$open-scenes',
        then: { move: 'scene-secure-an-advantage', with: { stat: '$stat', ally: '$target' } },
        else: { move: 'secure-an-advantage', with: { stat: '$stat', ally: '$target' } },
      },
    },
  }),
  move({
    id: 'check-your-gear',
    name: 'Check Your Gear',
    trigger: 'When you look for the right thing among your kit',
    ...adventure,
    roll: 'supply',
    'strong-hit': ['You have it.', momentum(1)],
    'weak-hit': {
      choose: 1,
      text: 'You have it. What is the catch?',
      key: 'cost',
      options: [
        { id: 'sacrifice-resources', label: 'Stocks run down: Sacrifice Resources (-1)', do: sacrificeResources(1) },
        { id: 'lose-momentum', label: 'It is a poor fit: Lose Momentum (-2)', do: loseMomentum(2) },
      ],
    },
    miss: ['It is not there.', payThePrice],
  }),
];
