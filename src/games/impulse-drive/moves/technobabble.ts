import { WORDS } from '../content/tables.js';
import { move } from './define.js';
import { flag, option, ship } from './parts.js';

const drawn = { all: [{ is: ['$by', 'dice'] }, { not: '$words' }] } as const;
const reinforced = { all: ['$ship', { holds: 'reinforced-systems', on: '$ship' }] } as const;

export const spoutTechnobabble = move({
  id: 'spout-technobabble',
  name: 'Spout Technobabble',
  trigger: 'When you explain advanced technology as if you understood it',
  group: 'Basic',
  params: {
    ship: { ...ship, optional: true },
    words: {
      type: 'choice',
      label: 'Which words?',
      options: Object.values(WORDS).flat(),
      count: [3, 5],
      optional: true,
    },
    by: {
      type: 'choice',
      label: 'Where do the words come from?',
      options: [option('dice', 'The dice draw them'), option('pick', 'You pick them')],
      if: { not: '$words' },
      default: 'dice',
    },
    count: {
      type: 'number',
      label: 'How many words?',
      min: 3,
      max: 5,
      default: 3,
      if: drawn,
    },
    rerouting: flag('Is it about rerouting power?', reinforced),
  },
  do: [
    {
      if: drawn,
      then: { 'draw-technobabble': '$count' },
      else: [
        { if: { not: '$words' }, then: { choose: [3, 5], options: Object.values(WORDS).flat(), as: 'words' } },
        { spout: '$words' },
      ],
    },
    { if: '$rerouting', then: { 'reroute-power': true } },
  ],
});
