import type { Template } from '../../../core/phrase.js';
import { GROUPS } from '../reducers/names.js';
import { move, type Step } from './define.js';
import { amountOf, setback } from './parts.js';

const group = 'The Rift';

const column = { type: 'number', min: '$first-column', max: '$last-column' } as const;
const row = { type: 'number', min: '$first-row', max: '$last-row' } as const;

function askUnlessGiven(as: 'x' | 'y', ask: Template, range: typeof column | typeof row): Step {
  return { if: { is: [`$${as}`, null] }, then: { ask, as, ...range, default: `$actor.${as}` } };
}

export const riftMoves = [
  move({
    id: 'gain-rift',
    name: 'Gain Rift',
    trigger: 'When you are exposed to Rift radiation',
    group,
    bookkeeping: true,
    tags: setback,
    params: { amount: amountOf('How much Rift?') },
    do: { gain: { rift: '$amount' } },
  }),
  move({
    id: 'mutate',
    name: 'Mutate',
    trigger: 'When your Rift reaches or passes a multiple of 10',
    text: 'Agree on the mutation together. Keep it minor, with a drawback to match any gain, and the other way round.',
    group,
    by: 'chain',
    do: [
      {
        choose: 1,
        text: 'Do you burn 10 Rift for a power?',
        options: [{ id: 'keep', label: 'Keep the Rift' }],
        from: '$powers',
        default: 'keep',
        as: 'power',
      },
      {
        if: { is: ['$power', 'other'] },
        then: [{ ask: 'What is the power?', as: 'name', type: 'text' }, { 'burn-rift': '$name' }],
        else: { if: { not: { is: ['$power', 'keep'] } }, then: { 'burn-rift': '$power' } },
      },
      { table: 'mutation', as: 'area' },
      {
        ask: 'What minor mutation, good and bad alike, do you agree on?',
        as: 'description',
        type: 'text',
        default: '',
      },
      { mutate: '$area', with: { description: '$description' } },
    ],
  }),
  move({
    id: 'the-undiscovered-country',
    name: 'The Undiscovered Country',
    trigger: 'When you look a little way into the future',
    group: GROUPS.powers,
    learned: true,
    roll: '$rift-bonus',
    hit: { gain: { hold: '$settings.foresightHold' } },
    'weak-hit': { move: 'suffer-a-disability' },
  }),
  move({
    id: 'blink',
    name: 'Blink',
    trigger: 'When you step through the Rift to another square',
    group: GROUPS.powers,
    learned: true,
    params: {
      x: { ...column, label: 'To which column?', optional: true },
      y: { ...row, label: 'To which row?', optional: true },
    },
    roll: '$rift-bonus',
    'strong-hit': [
      askUnlessGiven('x', 'To which column?', column),
      askUnlessGiven('y', 'To which row?', row),
      { if: { 'on-grid': '$x', with: { y: '$y' } }, then: { blink: '$x', with: { y: '$y' } } },
    ],
    'weak-hit': [
      { 'blink-nearby': '$x', with: { y: '$y' } },
      {
        choose: 1,
        text: 'What does the jump cost you?',
        key: 'cost',
        options: [
          { id: 'stress', label: '1 Stress', do: { move: 'suffer-stress', with: { amount: 1 } } },
          { id: 'rift', label: '1 Rift', do: { move: 'gain-rift', with: { amount: 1 } } },
        ],
      },
    ],
    after: { gain: { rift: '$settings.blinkRift' } },
  }),
];
