import { advancedMoves } from '../moves/advanced.js';
import { type Ability, ability } from '../moves/define.js';
import { riftMoves } from '../moves/rift.js';
import { tagAbilities } from './tags.js';

const all: readonly Ability[] = [
  {
    id: 'highlights',
    name: 'Highlights',
    text: 'A miss with a highlighted trait gives 1 XP.',
    everyone: true,
    hooks: [{ on: 'miss', if: { includes: ['$actor.highlights', '$rolled'] }, do: { gain: { xp: 1 } } }],
  },
  {
    id: 'hold',
    name: 'Hold',
    text: 'After the dice, each hold that you spend adds 1.',
    everyone: true,
    reactions: [
      {
        id: 'spend-hold',
        label: 'Spend 1 hold for +1',
        when: 'after',
        limit: 100,
        if: '$hold-helps',
        do: [{ lose: { hold: 1 } }, { 'modify-roll': { add: 1 } }],
      },
    ],
  },
  ...tagAbilities,
  {
    id: 'busy',
    name: 'Busy',
    text: 'You are sorting out a squad, until it forms or the scene ends.',
    group: 'Passing tags',
    hooks: [{ on: 'start', moves: ['end-scene'], do: { revoke: 'busy' } }],
  },
  ...[...advancedMoves, ...riftMoves].flatMap(({ id, name, trigger, group = '', learned }) =>
    learned ? { id, name, text: `${trigger}, make this move.`, group } : [],
  ),
];

export const abilities = all.map(ability);
