import { FAULTS } from '../reducers/aliens.js';
import { move } from './define.js';
import { amountOf, basicMove, setback } from './parts.js';

const group = 'Harm and gear';

const bondedItem = { type: 'choice', label: 'Which item?', none: '{actor.name} has no bonded alien.' } as const;

export const harmMoves = [
  move({
    id: 'deal-damage',
    name: 'Deal Damage',
    trigger: 'When your attack lands',
    group,
    bookkeeping: true,
    params: {
      target: { type: 'choice', label: 'On whom?', from: '$standing-foes', none: 'There is no foe to damage.' },
      amount: amountOf('How much damage, before armour?', 0),
      items: { ...bondedItem, label: 'With a bonded item?', from: '$working-items', count: [0, 1], default: [] },
    },
    do: { 'deal-damage': '$amount', with: { foe: '$target', items: '$items' } },
  }),
  move({
    id: 'take-damage',
    name: 'Take Damage',
    trigger: 'When an attack lands on you',
    group,
    bookkeeping: true,
    tags: setback,
    params: { amount: amountOf('How much damage, before armour?') },
    do: { 'take-damage': '$amount' },
  }),
  move({
    id: 'heal-wounds',
    name: 'Heal Wounds',
    trigger: 'When your wounds get a chance to mend',
    group,
    needs: { that: '$actor.wounds', else: '{actor.name} has no wound.' },
    do: { 'heal-wounds': true },
  }),
  move({
    id: 'suffer-stress',
    name: 'Suffer Stress',
    trigger: 'When something gets to you',
    group,
    bookkeeping: true,
    tags: setback,
    params: { amount: amountOf('How much Stress?') },
    do: { gain: { stress: '$amount' } },
  }),
  move({
    id: 'suffer-a-disability',
    name: 'Suffer a Disability',
    trigger: 'When a power takes its toll',
    group,
    bookkeeping: true,
    by: 'chain',
    tags: setback,
    do: [
      { ask: 'What disability does {actor.name} suffer?', as: 'disability', type: 'text', who: 'gm', default: 'Dazed' },
      { 'write-down': '$disability', with: { under: 'disabilities' } },
    ],
  }),
  move({
    id: 'pay-a-cost',
    name: 'Pay a Cost',
    trigger: 'When a success comes at a price',
    group,
    bookkeeping: true,
    by: 'chain',
    tags: setback,
    do: { note: 'The GM says what it costs {actor.name}.', event: 'cost' },
  }),
  move({
    id: 'run-dry',
    name: 'Run Dry',
    trigger: 'When you suffer a reload effect',
    group,
    bookkeeping: true,
    tags: setback,
    needs: { that: { not: '$actor.mustReload' }, else: '{actor.name} must already reload.' },
    do: { 'suffer-reload': true },
  }),
  move({
    id: 'reload',
    name: 'Reload',
    trigger: 'When you take the time to reload',
    group,
    bookkeeping: true,
    needs: { that: '$actor.mustReload', else: '{actor.name} has no need to reload.' },
    do: { set: { mustReload: false } },
  }),
  move({
    id: 'suffer-a-fault',
    name: 'Suffer a Fault',
    trigger: 'When something goes wrong with a bonded item',
    group,
    bookkeeping: true,
    tags: setback,
    params: {
      item: { ...bondedItem, from: '$bonded-items' },
      fault: { type: 'choice', label: 'What is wrong with it?', options: FAULTS },
    },
    do: { 'set-fault': '$item', with: { fault: '$fault' } },
  }),
  move({
    id: 'alien-mends',
    name: 'Alien Mends',
    trigger: 'When a bonded alien sees to its item',
    text: 'It makes Repair on a damaged item, and Reboot on any other. A hit clears the fault.',
    group,
    params: { item: { ...bondedItem, from: '$faulty-items' } },
    do: basicMove({ 'mending-move': '$item' }, { hit: { mend: '$item' } }),
  }),
];
