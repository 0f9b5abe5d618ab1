import { move } from '../../../engine/format/move.js';
import type { Expression, Step } from '../../../engine/format/steps.js';
import { mutationTable } from '../tables.js';
import { GROUPS, mate } from './parts.js';

const picked = (...options: string[]): Expression => ({ includes: [options, '$option'] });
const improving = (...kinds: string[]): Expression => ({ includes: [kinds, '$improvement'] });
const newcomer: Expression = { any: [picked('second-character'), { all: [picked('exit'), '$successor'] }] };

/** Asks for a name where `when` holds, unless the request gave it. */
function write(as: string, key: string, when: Expression, ask: string): Step {
  return { if: { all: [when, { not: `$${as}` }] }, then: { ask, as, key, type: 'text' } };
}

/** Offers a list where `when` holds, unless the request gave the answer or the list is empty. */
function offer(as: string, when: Expression, text: string, from: Expression): Step {
  return { if: { all: [when, { not: `$${as}` }, from] }, then: { choose: 1, text, from, as } };
}

const needsPlaybook: Expression = { any: [picked('cross-train', 'retrain'), newcomer] };
const needsMove = picked('playbook-move', 'cross-train');
const needsAlien: Expression = { all: [picked('bonded-alien'), { not: improving('bond') }] };

const details = Object.fromEntries(
  ['name', 'playbook', 'requires', 'tag', 'mate', 'advancedMove', 'improvement', 'item', 'surgery', 'successor'].map(
    (name) => [name, `$${name}`],
  ),
);

const hasAlien = { that: '$actor.aliens', else: '{actor.name} has no bonded alien yet.' };

export const advance = move({
  id: 'advance',
  name: 'Advance',
  trigger: 'When you spend an advancement',
  text: 'Take a move from your playbook. With enough of those, you may take an advanced option instead.',
  group: 'Advancement',
  params: {
    option: {
      type: 'choice',
      label: 'What do you spend it on?',
      options: [
        { id: 'playbook-move', label: 'A move from your playbook' },
        { id: 'alert', label: '+1 Alert' },
        { id: 'calm', label: '+1 Calm' },
        { id: 'mind', label: '+1 Mind' },
        { id: 'body', label: '+1 Body' },
        { id: 'resolve', label: '+1 Resolve' },
        { id: 'presence', label: '+1 Presence' },
        { id: 'second-character', label: 'A second character' },
        { id: 'cross-train', label: 'Cross-train: a move from another playbook' },
        { id: 'retrain', label: 'Retrain: a new playbook, keeping your moves' },
        { id: 'exit', label: 'Make your exit, for 3 Hope' },
        { id: 'bonded-alien', label: 'Bond an alien to an item, or have one improve its item' },
        { id: 'tag', label: 'A permanent tag' },
        { id: 'contact', label: 'A market contact' },
        { id: 'hope', label: '1 Hope for the Future Bag' },
        { id: 'advanced-move', label: 'An advanced move' },
        { id: 'under-the-knife', label: 'Surgery: a mutation or an implant' },
        { id: 'keep', label: 'Nothing yet: keep it banked' },
      ],
    },
    tag: { type: 'choice', label: 'Which tag?', from: { 'to-learn': GROUPS.tags }, if: picked('tag') },
    mate: { ...mate, if: { is: ['$tag', 'rapport'] } },
    advancedMove: {
      type: 'choice',
      label: 'Which advanced move?',
      from: { 'to-learn': GROUPS.advancedMoves },
      if: picked('advanced-move'),
    },
    improvement: {
      type: 'choice',
      label: 'What does the alien do?',
      if: picked('bonded-alien'),
      options: [
        { id: 'bond', label: 'A dying alien bonds with an item' },
        { id: 'harm', label: 'Its item does +1 Harm', needs: hasAlien },
        { id: 'stress', label: 'Its item does +1 Stress', needs: hasAlien },
        { id: 'no-jamming', label: 'Its item never jams', needs: hasAlien },
        { id: 'forward', label: 'Its item gives +1 on some condition', needs: hasAlien },
        { id: 'other', label: 'Something else, agreed with the GM', needs: hasAlien },
      ],
    },
    surgery: {
      type: 'choice',
      label: 'What does the surgery give you?',
      if: picked('under-the-knife'),
      options: [
        'bioware',
        'cyberware',
        'alienware',
        ...mutationTable.rows.map(({ id }) => ({ id, label: `A mutation (${id})` })),
      ],
    },
    successor: { type: 'flag', label: 'Does a new character take your place?', default: false, if: picked('exit') },
    playbook: { type: 'text', label: 'Which playbook?', optional: true },
    item: { type: 'text', label: 'Which item?', optional: true },
    name: { type: 'text', label: 'What is it called?', optional: true },
    requires: { type: 'text', label: 'Which moves must come first, with commas between?', optional: true },
    agreed: { type: 'flag', label: 'Has the GM agreed?', optional: true },
  },
  needs: [
    {
      that: '$actor.advancements',
      else: '{actor.name} has no advancement to spend. Each takes {settings.xpPerAdvancement} XP.',
    },
    { can: { 'spend-advancement': '$option' } },
    { can: { 'check-advancement': '$option', with: details } },
  ],
  do: [
    { if: picked('keep'), then: { stop: true } },
    offer('playbook', needsPlaybook, 'Which playbook?', { 'playbooks-for': '$option' }),
    { if: { is: ['$playbook', 'other'] }, then: { let: { playbook: null } } },
    write('playbook', 'playbook-name', needsPlaybook, 'What is the playbook called?'),
    offer('name', needsMove, 'Which move?', { 'moves-for': '$option', with: { playbook: '$playbook' } }),
    write('name', 'move-name', needsMove, 'What is the move called?'),
    offer('item', needsAlien, 'Which item?', { 'items-for': '$improvement' }),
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
          { all: [picked('under-the-knife'), { includes: [['bioware', 'cyberware', 'alienware'], '$surgery'] }] },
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
          then: [
            { note: 'The advancement is kept. The GM does not agree.', event: 'advancement-kept' },
            { stop: true },
          ],
        },
      ],
    },
    { 'take-advancement': '$option', with: details },
  ],
});
