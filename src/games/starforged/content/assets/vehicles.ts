import { endureStress, markLegacy } from '../../moves/define.js';
import { type Card, card } from './card.js';

export const vehicles: readonly Card[] = [
  card({
    id: 'starship',
    name: 'Starship',
    category: 'command-vehicle',
    integrity: 5,
    abilities: [
      {
        text: 'An armed ship for the whole party, which can carry support vehicles and be fitted with modules.',
        adjusts: { takesModules: 1 },
      },
      {
        text: 'A hit on Finish an Expedition in it, if dangerous or greater, gives you and your allies 1 tick of bonds.',
        hooks: [
          {
            on: 'hit',
            moves: ['finish-an-expedition'],
            if: { 'rank-at-least': 'dangerous' },
            do: { ...markLegacy('bonds', 1), on: '$all-aboard' },
          },
        ],
      },
      {
        text: 'You may Withstand Damage with heart, and then Endure Stress (-1) unless it is a strong hit.',
        offers: [
          {
            label: 'Starship: roll +heart, at the risk of stress',
            moves: ['withstand-damage'],
            stat: 'heart',
            'weak-hit': endureStress(1),
            miss: endureStress(1),
          },
        ],
      },
    ],
  }),
];
