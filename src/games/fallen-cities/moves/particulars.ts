import type { Template } from '../../../core/phrase.js';
import { IMPLANTS } from '../reducers/rift.js';
import type { Expression, Step } from './define.js';

export const picked = (...options: string[]): Expression => ({ includes: [options, '$option'] });
const improving = (...kinds: string[]): Expression => ({ includes: [kinds, '$improvement'] });
const newcomer: Expression = { any: [picked('second-character'), { all: [picked('exit'), '$successor'] }] };

/** Asks for a name where `when` holds, unless the request gave it. */
function write(as: string, key: string, when: Expression, ask: Template): Step {
  return { if: { all: [when, { not: `$${as}` }] }, then: { ask, as, key, type: 'text' } };
}

/** Offers a list where `when` holds, unless the request gave the answer or the list is empty. The pick spends an advancement, so even the last entry is asked about. */
function offer(as: string, when: Expression, text: Template, from: Expression, confirm: Expression = true): Step {
  return { if: { all: [when, { not: `$${as}` }, from] }, then: { choose: 1, text, from, as, confirm } };
}

const needsPlaybook: Expression = { any: [picked('cross-train', 'retrain'), newcomer] };
const hasSeveralAliens: Expression = { 'at-least': [{ count: '$actor.aliens' }, 2] };
const needsMove = picked('playbook-move', 'cross-train');
const needsAlien: Expression = { all: [picked('bonded-alien'), { not: improving('bond') }] };

export const details = {
  name: '$name',
  playbook: '$playbook',
  requires: '$requires',
  tag: '$tag',
  mate: '$mate',
  advancedMove: '$advancedMove',
  improvement: '$improvement',
  item: '$item',
  surgery: '$surgery',
  successor: '$successor',
} as const;

/** Asks for whatever an advancement has yet to name, gets the GM's word where that is needed, and takes it. */
export const particulars: readonly Step[] = [
  { if: picked('keep'), then: { stop: true } },
  offer('playbook', needsPlaybook, 'Which playbook?', { 'playbooks-for': '$option' }),
  { if: { is: ['$playbook', 'other'] }, then: { let: { playbook: null } } },
  write('playbook', 'playbook-name', needsPlaybook, 'What is the playbook called?'),
  offer('name', needsMove, 'Which move?', { 'moves-for': '$option', with: { playbook: '$playbook' } }),
  write('name', 'move-name', needsMove, 'What is the move called?'),
  offer('item', needsAlien, 'Which item?', { 'items-for': '$improvement' }, hasSeveralAliens),
  write('item', 'item-name', picked('bonded-alien'), 'Which item does the alien bond with?'),
  write('name', 'condition', { all: [needsAlien, improving('forward')] }, 'On what condition?'),
  write('name', 'quirk', { all: [needsAlien, improving('other')] }, 'What is the improvement?'),
  write('name', 'expertise', { all: [picked('tag'), { is: ['$tag', 'expert'] }] }, 'At which move are you expert?'),
  write('name', 'contact', picked('contact'), 'Who is your friend at the market?'),
  write('name', 'surgery-name', picked('under-the-knife'), 'Describe it.'),
  write('name', 'newcomer', newcomer, 'What is the new character called?'),
  {
    if: {
      any: [
        picked('second-character'),
        { all: [picked('under-the-knife'), { includes: [IMPLANTS, '$surgery'] }] },
        { all: [needsAlien, improving('other')] },
      ],
    },
    then: [
      {
        if: { is: ['$agreed', null] },
        then: { ask: 'Does the GM agree to {name}?', as: 'agreed', type: 'flag', who: 'gm', default: true },
      },
      {
        if: { not: '$agreed' },
        then: [{ note: 'The advancement is kept. The GM does not agree.', event: 'advancement-kept' }, { stop: true }],
      },
    ],
  },
  { 'take-advancement': '$option', with: details },
];
