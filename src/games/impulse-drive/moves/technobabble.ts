import { move } from '../../../format/loose.js';
import { WORDS } from '../content/tables.js';
import { flag, option, ship } from './parts.js';

const draw = (kind: keyof typeof WORDS) => ({ table: `technobabble-${kind}`, as: kind });
const drawn = { is: ['$by', 'dice'] } as const;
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
      if: { all: [drawn, { not: '$words' }] },
    },
    rerouting: flag('Is it about rerouting power?', reinforced),
  },
  do: [
    {
      if: { all: [drawn, { not: '$words' }] },
      then: [
        draw('verb'),
        { if: { 'at-least': ['$count', 4] }, then: draw('state') },
        draw('science'),
        { if: { 'at-least': ['$count', 5] }, then: draw('shape') },
        draw('thing'),
        { let: { words: ['$verb', '$state', '$science', '$shape', '$thing'] } },
      ],
    },
    { if: { not: '$words' }, then: { choose: [3, 5], options: Object.values(WORDS).flat(), as: 'words' } },
    { spout: '$words' },
    {
      if: { all: ['$rerouting', reinforced, { not: { includes: ['$modifier-sources', 'Reinforced Systems'] } }] },
      then: { advantage: 'forward', with: { source: 'Reinforced Systems', moves: ['spot-repairs'] } },
    },
  ],
});
