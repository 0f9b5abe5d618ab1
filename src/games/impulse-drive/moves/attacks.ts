import type { Template } from '../../../core/phrase.js';
import { RANGES } from '../reducers/crew/weapon-harm.js';
import type { OptionSpec } from './define.js';
import { move } from './define.js';
import {
  bondModifiers,
  bonds,
  fewerQuestions,
  flag,
  option,
  physical,
  planned,
  settleTarget,
  target,
  unplanned,
} from './parts.js';

const weapon = { type: 'choice', label: 'With which weapon?', from: '$own-weapons' } as const;

/** Target and weapon: two questions, or with `fewerQuestions` one, which also settles the range of a shot. */
const attack = (tag: 'hand' | null, ranged: boolean) =>
  ({
    plan: {
      type: 'choice',
      label: 'Whom do you attack, and how?',
      from: { 'attack-plans': tag, with: { ranged } },
      if: { all: [fewerQuestions, { armed: tag }] },
    },
    target: { ...target, if: unplanned, default: planned('target', target.default) },
    weapon: { ...weapon, from: { 'own-weapons': tag }, if: unplanned, default: planned('arms') },
  }) as const;

const effectiveAt = { 'ranges-of': '$weapon' } as const;
const outOfRange = {
  any: ['$ineffective', { all: ['$range', effectiveAt, { not: { includes: [effectiveAt, '$range'] } }] }],
} as const;

const ranged = {
  ...attack(null, true),
  ineffective: {
    type: 'flag',
    label: 'Is the range wrong for the weapon?',
    optional: true,
    default: { includes: [['ineffective', 'thrown'], planned('reach')] },
  },
  range: {
    type: 'choice',
    label: 'At what range?',
    options: RANGES,
    if: { all: [unplanned, { not: '$ineffective' }, effectiveAt] },
    default: { 'best-range': '$weapon' },
  },
  thrown: {
    ...flag('Do you throw it?', { all: [unplanned, outOfRange, { throwable: '$weapon' }] }),
    default: { is: [planned('reach'), 'thrown'] },
  },
  ...bonds,
} as const;

const shot = {
  group: 'Basic',
  do: settleTarget,
  modifiers: [...bondModifiers, { source: 'Ineffective Range', disadvantage: outOfRange }],
  after: { 'spend-weapon': '$weapon', with: { thrown: '$thrown' } },
} as const;

const deal = { 'deal-harm': '$weapon' } as const;
const theyAttack = { 'strike-back': '$actor', on: '$target' } as const;
const push = (id: string, label: Template, status: 'overheated' | 'expended'): OptionSpec => ({
  ...option(id, label, [
    { 'set-gear': '$weapon', with: { status } },
    { ...deal, with: { doubled: true } },
  ]),
  needs: { can: { 'need-push': '$weapon', with: { status } } },
  spends: true,
});

export const attackMoves = [
  move({
    id: 'firefight',
    name: 'Firefight',
    trigger: 'When you break cover to trade shots',
    tags: ['attack', 'ranged'],
    ...shot,
    params: { ...ranged, physical },
    roll: 'volatile',
    'strong-hit': {
      choose: 1,
      text: 'How hard do you push the weapon?',
      key: 'push',
      default: 'steady',
      options: [
        option('steady', 'Deal its harm', deal),
        push('overheat', 'Overheat it, for double harm', 'overheated'),
        push('empty', 'Empty it, for double harm', 'expended'),
      ],
    },
    'weak-hit': [deal, theyAttack],
  }),
  move({
    id: 'close-quarters-combat',
    name: 'Close Quarters Combat',
    trigger: 'When you fight at arm’s length with a hand weapon',
    group: 'Basic',
    tags: ['attack', 'physical'],
    params: { ...attack('hand', false), ...bonds },
    do: settleTarget,
    roll: 'volatile',
    modifiers: bondModifiers,
    hit: deal,
    'weak-hit': theyAttack,
    after: { 'spend-weapon': '$weapon' },
  }),
  move({
    id: 'acquire-target',
    name: 'Acquire Target',
    trigger: 'When you take careful aim at someone unable to return fire',
    tags: ['attack', 'ranged', 'effortless'],
    ...shot,
    params: ranged,
    roll: 'calculating',
    'strong-hit': {
      choose: 1,
      text: 'What else does the shot do?',
      key: 'shot',
      options: [
        option('disarm', 'They are disarmed or disabled', [deal, { disarm: true, on: '$target' }]),
        push('lethal', 'Overheat the weapon, for double harm', 'overheated'),
        option('unseen', 'You stay hidden', deal),
      ],
    },
    'weak-hit': deal,
  }),
  move({
    id: 'merciless',
    name: 'Merciless',
    trigger: 'When you strike someone who can neither dodge nor fight back',
    group: 'Basic',
    tags: ['attack'],
    params: { target, weapon },
    do: [settleTarget, deal, { 'spend-weapon': '$weapon' }],
  }),
  move({
    id: 'ineffective-range',
    name: 'Ineffective Range',
    trigger: 'When you attack from a range that does not suit your weapon',
    text: 'The attack has Disadvantage. A thrown weapon leaves your hand.',
    group: 'Basic',
    params: {
      // Left out, it is asked for by the attack.
      target: { ...target, optional: true, default: null },
      weapon,
      attack: {
        type: 'choice',
        label: 'Which attack?',
        options: ['firefight', 'acquire-target'],
        default: 'firefight',
      },
    },
    do: { move: '$attack', with: { target: '$target', weapon: '$weapon', ineffective: true } },
  }),
] as const;
