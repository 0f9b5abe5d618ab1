import type { Step } from './define.js';
import { move } from './define.js';
import {
  fewerQuestions,
  flag,
  intact,
  oneOf,
  option,
  physical,
  pickThen,
  planned,
  settleTarget,
  ship,
  unplanned,
  working,
} from './parts.js';

const shipMove = { group: 'Ship', by: 'anyone', tags: ['ship', 'effortless'] } as const;
const target = {
  type: 'choice',
  label: 'What is the target?',
  from: '$ship-targets',
  default: '$likely-ship',
} as const;

const land = { 'land-volley': '$volley', with: { aim: '$aim' } } as const;
const points = { 'points-to-aim': '$volley.damage' } as const;
const aimAt = {
  text: 'Aim at what aboard {target.name}?',
  from: { 'systems-to-aim-at': '$aim' },
  key: 'aim',
} as const;

/** The attacker names a system for each point of damage, before the roll. */
const takeAim: Step = {
  if: fewerQuestions,
  then: { ...aimAt, choose: points, default: { 'usual-aim': points }, as: 'aim' },
  else: {
    each: points,
    do: [
      { ...aimAt, choose: [1, 1], default: { 'usual-aim': 1, with: { aimed: '$aim' } }, as: 'next' },
      { let: { aim: { joined: ['$aim', '$next'] } } },
    ],
  },
};

const spare = { 'spare-systems': '$system' } as const;
const weapons = { 'ship-weapons': '$range' } as const;

const repairCosts = (count: number): Step => ({
  choose: count,
  text: 'What does it cost?',
  key: 'cost',
  options: [
    option('injury', 'You are hurt: 1 Harm', { harm: 1 }),
    {
      ...option(
        'parts',
        'You strip another system for parts',
        pickThen('Which is disabled?', spare, 'stripped', { 'hit-system': '$stripped' }),
      ),
      needs: { that: spare, else: 'No other system works.' },
    },
    option('ally', 'An ally is put in danger', 'The GM says who is in danger, and how.'),
  ],
});

export const shipMoves = [
  move({
    id: 'evasive-manoeuvres',
    name: 'Evasive Manoeuvres',
    trigger: 'When you fly hard to dodge fire or an obstacle',
    ...shipMove,
    params: { ship },
    needs: working('helm'),
    roll: 'helm',
    hit: 'You pull it off.',
    'weak-hit': { disadvantage: 'forward', on: '$ship' },
  }),
  move({
    id: 'fire-weapons',
    name: 'Fire Weapons!',
    trigger: 'When you trade fire with a ship, vehicle or station',
    text: 'Against a helpless ship there is no roll.',
    ...shipMove,
    params: {
      ship,
      plan: {
        type: 'choice',
        label: 'What do you fire at, and with what?',
        from: '$volley-plans',
        if: { all: [fewerQuestions, '$ship-armed'] },
      },
      target: { ...target, if: unplanned, default: planned('target', target.default) },
      km: { type: 'number', label: 'How many kilometres away?', max: 50, optional: true },
      range: {
        type: 'choice',
        label: 'At what range?',
        options: [
          option('short', 'Short: up to 5 km'),
          option('medium', 'Medium: up to 20 km'),
          option('long', 'Long: up to 50 km'),
          option('contact', 'Within 1 km'),
        ],
        if: { all: [unplanned, { is: ['$km', null] }] },
        default: planned('reach', { 'range-band': '$km' }),
      },
      weapons: {
        ...oneOf('Which weapons fire?', weapons, '{ship.name} has no weapons.'),
        count: [1, { count: weapons }],
        if: unplanned,
        default: { 'weapons-in-range': '$range' },
      },
    },
    needs: working('tactical'),
    do: [
      settleTarget,
      { let: { volley: { 'volley-of': '$weapons', with: { range: '$range' } }, aim: [] } },
      { if: '$target.atMercy', then: [land, { stop: true }] },
      takeAim,
    ],
    roll: 'tactical',
    'strong-hit': land,
    'weak-hit': {
      choose: 1,
      text: 'You hit. What does it cost?',
      key: 'cost',
      options: [
        option('return-fire', 'Your own ship takes 1 damage', [
          land,
          { move: 'were-hit', with: { damage: 1, assigner: 'gm' } },
        ]),
        option('aim-off', 'The GM picks what you hit', { 'land-volley': '$volley', with: { assigner: 'gm' } }),
        { ...option('pressure', 'The strain tells: 1 Calamity', [land, { calamity: 1 }]), if: '$crew-member' },
      ],
    },
  }),
  move({
    id: 'spot-repairs',
    name: 'Spot Repairs',
    trigger: 'When you patch the ship up in the thick of it',
    ...shipMove,
    tags: ['ship'],
    params: {
      ship,
      system: { type: 'choice', label: 'Which system?', from: '$damaged-systems', if: '$damaged-systems' },
      physical,
    },
    needs: working('engineering'),
    roll: 'engineering',
    hit: { if: '$system', then: { repair: '$system' } },
    'strong-hit': repairCosts(1),
    'weak-hit': repairCosts(2),
  }),
  move({
    id: 'scanning',
    name: 'Scanning',
    trigger: 'When you turn the sensors on a target',
    ...shipMove,
    params: { ship, target },
    needs: working('helm'),
    do: settleTarget,
    roll: 'helm',
    hit: {
      choose: 1,
      text: 'What do you ask the GM?',
      key: 'question',
      options: [
        option('systems', 'Which systems does it carry?', { reveal: true, on: '$target' }),
        option('weak', 'What is its weak point?'),
        option('strong', 'What is its strong point?'),
        option('lookout', 'What must I watch for?'),
      ],
    },
    // The game master has no sheet, so an enemy's Advantage waits on its ship.
    'strong-hit': {
      if: '$crew-member',
      then: { advantage: 'forward', with: { offered: true } },
      else: { advantage: 'forward', on: '$ship' },
    },
  }),
  move({
    id: 'were-hit',
    name: "We're Hit!",
    trigger: 'When the ship takes damage',
    text: 'Each point disables a system, or destroys a disabled one.',
    ...shipMove,
    params: {
      ship,
      damage: { type: 'number', label: 'How much damage?', min: 1, max: 1000, default: 1 },
      penetrating: {
        ...flag('Does it bypass the shielding, as Penetrating or from within?', {
          all: [{ not: fewerQuestions }, '$shielding-left'],
        }),
        who: 'gm',
      },
      unshielded: {
        type: 'number',
        label: 'How much of it bypasses the shielding?',
        max: '$damage',
        who: 'gm',
        optional: true,
        default: 0,
      },
      assigner: {
        type: 'choice',
        label: 'Who picks the systems, if not the defender?',
        options: [option('gm', 'The GM')],
        from: '$crew-members',
        who: 'gm',
        optional: true,
      },
      aim: {
        type: 'choice',
        label: 'Which systems did the attacker aim at?',
        from: '$possible-hits',
        count: [0, 1000],
        optional: true,
      },
    },
    needs: intact,
    do: [
      {
        if: { not: { any: ['$penetrating', fewerQuestions] } },
        then: [
          {
            ask: "How much of it does {ship.name}'s shielding take?",
            type: 'number',
            max: { soakable: '$damage', with: { unshielded: '$unshielded' } },
            default: '$damage',
            who: '$defender',
            as: 'soaked',
          },
          { 'soak-damage': '$soaked' },
        ],
      },
      {
        if: fewerQuestions,
        then: {
          'place-damage': '$damage',
          with: { unshielded: '$unshielded', penetrating: '$penetrating', assigner: '$assigner', aim: '$aim' },
        },
        else: { 'assign-damage': '$damage', with: { less: '$soaked', assigner: '$assigner', aim: '$aim' } },
      },
    ],
  }),
  move({
    id: 'reputation',
    name: 'Reputation',
    trigger: 'When word of the crew’s deeds gets around',
    ...shipMove,
    params: {
      ship,
      deed: {
        type: 'choice',
        label: 'What did they do?',
        options: [
          option('success', 'Finished a job, or did a community good'),
          option('failure', 'Failed a job, or did needless harm'),
        ],
      },
    },
    do: { if: { is: ['$deed', 'success'] }, then: { 'mark-rep': 1 }, else: { 'lose-rep': 1 } },
  }),
] as const;
