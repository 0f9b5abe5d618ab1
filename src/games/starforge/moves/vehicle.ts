import { move, type Need } from './define.js';
import { amountOf, suffering, vehicle } from './parts.js';

const sound: Need = { that: { not: '$ship.battered' }, else: '{ship.name} is battered.' };

export const vehicleMoves = [
  move({
    id: 'withstand-damage',
    name: 'Withstand Damage',
    trigger: 'When your vehicle is damaged',
    ...suffering,
    params: {
      ship: vehicle,
      amount: amountOf('How much damage?'),
      resist: { type: 'flag', label: 'Roll to resist it? At 0 integrity you must.', optional: true, default: true },
    },
    do: [{ 'lose-integrity': '$amount' }, { if: { unresisted: '$resist' }, then: { stop: true } }],
    roll: '$ship.integrity',
    'strong-hit': {
      choose: 1,
      text: 'The vehicle takes it well.',
      key: 'benefit',
      options: [
        { id: 'bypass', label: 'Bypass: +1 integrity', needs: sound, do: { 'gain-integrity': 1 } },
        { id: 'ride-it-out', label: 'Ride it out: +1 momentum', do: { 'gain-momentum': 1 } },
      ],
    },
    'weak-hit': {
      choose: 1,
      text: 'The vehicle holds.',
      key: 'patch',
      default: 'press-on',
      options: [
        {
          id: 'patch',
          label: 'Patch it: −1 momentum, +1 integrity',
          needs: sound,
          do: [{ 'lose-momentum': 1 }, { 'gain-integrity': 1 }],
        },
        { id: 'press-on', label: 'Press on' },
      ],
    },
    miss: [
      {
        choose: 1,
        text: 'The damage runs deeper.',
        key: 'cost',
        options: [
          {
            id: 'integrity',
            label: '−1 integrity',
            needs: { that: '$ship.integrity', else: '{ship.name} has no integrity left.' },
            do: { 'lose-integrity': 1 },
          },
          { id: 'momentum', label: '−2 momentum', do: { 'lose-momentum': 2 } },
        ],
      },
      {
        if: { not: '$ship.integrity' },
        then: {
          choose: 1,
          text: 'The vehicle has no integrity left.',
          key: 'brink',
          options: [
            { id: 'battered', label: 'Mark it battered', needs: sound, do: { set: { battered: true } } },
            { id: 'roll', label: 'Roll on the table', do: { table: 'withstand-damage' } },
          ],
        },
      },
    ],
  }),
];
