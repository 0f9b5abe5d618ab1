import { move, type OptionSpec } from './define.js';
import { hasVehicle, inFight } from './parts.js';

const group = 'Fate';

/** The ways to turn a price into a change on the sheet. */
export const PRICES: readonly OptionSpec[] = [
  { id: 'harm', label: 'It hurts: Endure Harm', do: { move: 'endure-harm' } },
  { id: 'stress', label: 'It frightens or disheartens you: Endure Stress', do: { move: 'endure-stress' } },
  {
    id: 'damage',
    label: 'Your vehicle suffers: Withstand Damage',
    needs: hasVehicle,
    do: { move: 'withstand-damage' },
  },
  {
    id: 'supply',
    label: 'It uses up supply',
    do: [
      { ask: 'How much supply?', as: 'supply', type: 'number', min: 1, max: 5, default: 1 },
      { 'lose-supply': '$supply' },
    ],
  },
  {
    id: 'momentum',
    label: 'It costs you momentum',
    do: [
      { ask: 'How much momentum?', as: 'momentum', type: 'number', min: 1, max: 5, default: 1 },
      { 'lose-momentum': '$momentum' },
    ],
  },
  {
    id: 'bad-spot',
    label: 'You are In a Bad Spot',
    needs: [inFight, { that: { not: '$actor.badSpot' }, else: '{actor.name} is already In a Bad Spot.' }],
    do: { 'bad-spot': true },
  },
  { id: 'story', label: 'The cost is in the story alone' },
];

export const ODDS = [
  { id: 'almost-certain', label: 'Almost certain', name: 'the oracle (almost certain)', yes: 11 },
  { id: 'likely', label: 'Likely', name: 'the oracle (likely)', yes: 26 },
  { id: 'fifty-fifty', label: '50/50', name: 'the oracle (50/50)', yes: 51 },
  { id: 'unlikely', label: 'Unlikely', name: 'the oracle (unlikely)', yes: 76 },
  { id: 'small-chance', label: 'Small chance', name: 'the oracle (small chance)', yes: 91 },
] as const;

export const fateMoves = [
  move({
    id: 'pay-the-price',
    name: 'Pay the Price',
    trigger: 'When a move goes against you',
    group,
    tags: ['passive'],
    do: {
      choose: 1,
      text: 'What is the price?',
      key: 'price',
      options: [
        ...PRICES,
        {
          id: 'oracle',
          label: 'Think of two, and ask whether it is the likelier',
          do: [
            { move: 'ask-the-oracle', with: { odds: 'likely' } },
            { choose: 1, text: 'What does it cost?', key: 'cost', options: PRICES },
          ],
        },
        { id: 'roll', label: 'Roll on the table', do: { table: 'pay-the-price' } },
      ],
    },
    after: { 'settle-dire-price': true },
  }),
  move({
    id: 'ask-the-oracle',
    name: 'Ask the Oracle',
    trigger: 'When you leave a yes-or-no question to fate',
    group,
    by: 'anyone',
    tags: ['passive'],
    params: {
      odds: {
        type: 'choice',
        label: 'How likely is a yes?',
        options: ODDS.map(({ id, label }) => ({ id, label })),
        default: 'fifty-fifty',
      },
    },
    do: { table: '$odds' },
  }),
];
