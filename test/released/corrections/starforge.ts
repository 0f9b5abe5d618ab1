import type { Correction } from '../corrections.js';
import { amend } from './amend.js';

/** Enter the Fray is listed among the moves that can follow. */
const withFray = (turns) =>
  JSON.parse(JSON.stringify(turns).replaceAll('heal,get-in-position', 'heal,!enter-the-fray,get-in-position'));

const price = (who) =>
  `choice pay-the-price/price @${who} 1..1 [harm,stress,!damage,supply,momentum,!bad-spot,story,oracle,roll]`;
const tomas = (fields) => ({ characters: { tomas: fields } });

export const corrections: readonly Correction[] = [
  {
    changelog: 'Take control offers every move that can follow',
    // Each of these is in a fight already, so Enter the Fray is listed and closed.
    now: amend(
      'starforge',
      [
        'starforge secure-an-advantage 2',
        'starforge secure-an-advantage 2 paused at 0',
        'starforge secure-an-advantage 2 paused at 2',
        'starforge secure-an-advantage 2 paused at 3',
        'starforge turn-the-tide 1',
        'starforge turn-the-tide 1 paused at 0',
        'starforge turn-the-tide 3',
      ],
      withFray,
    ),
  },
  {
    changelog: 'a miss under Turn the Tide has one dire price',
    // The move's own miss now comes first. Neither of these has a price of its own, so the dire one follows.
    now: {
      ...amend('starforge', ['starforge turn-the-tide 2'], (turns) => [
        ...withFray(turns.slice(0, 3)),
        { ...turns[3], asks: price('kira'), changes: turns[4].changes },
        { reply: turns[4].reply },
      ]),
      ...amend('starforge', ['starforge session 6'], (turns) => [
        ...withFray(turns.slice(0, 8)),
        {
          input: turns[8].input,
          asks: turns[14].asks,
          changes: tomas({ initiative: false }),
          events: ['roll 4,9,7 7 miss', 'starforge:dire-outcome'],
        },
        { input: { pick: ['press-on'] }, asks: [price('tomas')], changes: tomas({ momentum: 0 }) },
        { input: { pick: ['story'] }, asks: [] },
      ]),
    },
  },
];
