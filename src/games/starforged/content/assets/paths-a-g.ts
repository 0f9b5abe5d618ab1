import { momentum } from '../../moves/define.js';
import { type Card, card } from './card.js';

export const pathsAToG: readonly Card[] = [
  card({
    id: 'explorer',
    name: 'Explorer',
    category: 'path',
    abilities: [
      {
        text: 'A hit on Explore a Waypoint gives +1 momentum, and one on Finish an Expedition 1 more tick of discoveries.',
        hooks: [
          { on: 'hit', moves: ['explore-a-waypoint'], do: momentum(1) },
          { on: 'hit', moves: ['finish-an-expedition'], do: { 'mark-legacy': 1, with: { legacy: 'discoveries' } } },
        ],
      },
      {
        text: 'A wonderful sight gives you +1 momentum, or lets you Hearten at +1.',
        moves: [
          {
            id: 'behold-a-wonder',
            name: 'Behold a Wonder',
            trigger: 'When you see something marvellous',
            do: {
              choose: 1,
              text: 'What do you take from it?',
              key: 'wonder',
              options: [
                { id: 'momentum', label: '+1 momentum', do: momentum(1) },
                {
                  id: 'hearten',
                  label: 'Hearten at +1, with +1 momentum on a hit',
                  do: { move: 'hearten', modifiers: [{ add: 1 }], hit: momentum(1) },
                },
              ],
            },
          },
        ],
      },
      {
        text: 'Secure an Advantage by looking a new place over from safety: +1, and +1 momentum on a hit, or +2 on a strong match.',
        offers: [
          {
            label: 'Explorer: look a new place over from safety (+1)',
            moves: ['secure-an-advantage'],
            add: 1,
            hit: momentum(1),
            'strong-hit': { if: '$match', then: momentum(1) },
          },
        ],
      },
    ],
  }),
];
