import { type Expression, move, type OptionSpec, type Step } from './define.js';
import { fewerQuestions, hasVehicle, inFight } from './parts.js';

const group = 'Fate';

/** A price that asks for its amount, or where `joined` holds, that price in three sizes: `harm-1` to `harm-3`. */
function sized(price: OptionSpec, joined: Expression, pay: (amount: number) => Step): OptionSpec[] {
  const sizes = [1, 2, 3].map((amount) => ({
    ...price,
    id: `${price.id}-${amount}`,
    label: `${price.label} (${amount})`,
    if: joined,
    do: pay(amount),
  }));
  return [{ ...price, if: { not: joined } }, ...sizes];
}

/** In a fight, the foe's rank gives the amount. */
function suffered(move: string, price: OptionSpec): OptionSpec[] {
  const joined: Expression = { all: [fewerQuestions, { not: '$actor.inFight' }] };
  return sized({ ...price, do: { move } }, joined, (amount) => ({ move, with: { amount } }));
}

/** The ways to turn a price into a change on the sheet. */
export const PRICES: readonly OptionSpec[] = [
  ...suffered('endure-harm', { id: 'harm', label: 'It hurts: Endure Harm' }),
  ...suffered('endure-stress', { id: 'stress', label: 'It frightens or disheartens you: Endure Stress' }),
  ...suffered('withstand-damage', { id: 'damage', label: 'Your vehicle suffers: Withstand Damage', needs: hasVehicle }),
  ...sized(
    {
      id: 'supply',
      label: 'It uses up supply',
      do: [
        { ask: 'How much supply?', as: 'supply', type: 'number', min: 1, max: 5, default: 1 },
        { 'lose-supply': '$supply' },
      ],
    },
    fewerQuestions,
    (amount) => ({ 'lose-supply': amount }),
  ),
  ...sized(
    {
      id: 'momentum',
      label: 'It costs you momentum',
      do: [
        { ask: 'How much momentum?', as: 'momentum', type: 'number', min: 1, max: 5, default: 1 },
        { 'lose-momentum': '$momentum' },
      ],
    },
    fewerQuestions,
    (amount) => ({ 'lose-momentum': amount }),
  ),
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
