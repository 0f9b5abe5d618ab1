import type { Template } from '../../../core/phrase.js';
import {
  approach,
  type Block,
  loseMomentum,
  momentum,
  move,
  payThePrice,
  type Step,
  sacrificeResources,
} from './define.js';

const recover = { group: 'Recover', tags: ['recover'] };

const fewer = '$settings.fewerQuestions';

const sure = { on: '$guest', outcome: 'strong-hit' } as const;

const recoveries = [
  // With no companion to think of, the care can only be for oneself.
  {
    id: 'heal',
    label: 'Heal',
    do: { move: 'heal', with: { stat: { either: ['$living-companions', null, 'iron'] } }, ...sure },
  },
  { id: 'hearten', label: 'Hearten', do: { move: 'hearten', with: { sojourning: true }, ...sure } },
  {
    id: 'repair',
    label: 'Repair',
    do: { move: 'repair', with: { stat: 'supply', where: { either: [fewer, 'facility', null] } }, ...sure },
  },
  { id: 'resupply', label: 'Resupply', do: { move: 'resupply', with: { stat: 'heart' }, ...sure } },
] as const;

/** One recover move for the character `$guest`, as a strong hit with no dice. `$respite` is which, or `none`. */
export const freeRecovery = {
  choose: 1,
  text: 'How does {guest.name} recover?',
  as: 'respite',
  who: '$guest',
  options: [...recoveries, { id: 'none', label: 'Pass' }],
} as const;

const guestCanAct = { 'can-act': true, on: '$guest' } as const;

const bothAtOnce: Step[] = [
  {
    choose: [0, 2],
    text: 'How does {guest.name} recover: in two ways, or in one twice?',
    as: 'respite',
    who: '$guest',
    options: recoveries,
  },
  {
    if: { is: [{ count: '$respite' }, 1] },
    then: recoveries.map((option) => ({ if: { includes: ['$respite', option.id] }, then: option.do })),
  },
];

const fullStay: Step = {
  each: '$everyone',
  as: 'guest',
  do: { if: guestCanAct, then: { if: fewer, then: bothAtOnce, else: { each: 2, do: freeRecovery } } },
};

const shortStay: Block = [
  { let: { left: 3 } },
  {
    each: '$everyone',
    as: 'guest',
    do: {
      if: { all: ['$left', guestCanAct] },
      then: [
        freeRecovery,
        { if: { not: { is: ['$respite', 'none'] } }, then: { let: { left: { less: ['$left', 1] } } } },
      ],
    },
  },
];

const spareSupply = { lowest: [3, '$crew.supply'] } as const;

const buyPoints: Step[] = [
  { if: '$bought', then: [sacrificeResources('$bought'), { let: { points: { sum: ['$points', '$bought'] } } }] },
];

const oneByOne: Step[] = [
  {
    ask: 'Repair points: {points}. How much supply do you spend, for 1 more each?',
    as: 'bought',
    type: 'number',
    max: spareSupply,
    default: 0,
  },
  ...buyPoints,
  {
    each: '$points',
    do: {
      if: { repairs: '$points' },
      then: [
        {
          choose: [0, 1],
          text: 'What do you repair? Points left: {points}.',
          from: { repairs: '$points' },
          as: 'fix',
        },
        {
          if: '$fix',
          then: [
            { 'make-repair': { entry: ['$fix', 1] }, as: 'spent' },
            { let: { points: { less: ['$points', '$spent'] } } },
          ],
          else: { let: { points: 0 } },
        },
      ],
    },
  },
];

const PURCHASES: Template[] = [
  'Spend 1 supply for 1 more point',
  'Spend 2 supply for 2 more points',
  'Spend 3 supply for 3 more points',
];

const allAtOnce: Step[] = [
  {
    choose: [0, 100],
    text: 'Repair points: {points}. What do you repair? Spare points go to the integrity or health that you pick.',
    from: { repairs: { sum: ['$points', spareSupply] } },
    options: PURCHASES.map((label, at) => ({
      id: `supply-${at + 1}`,
      label,
      if: { below: [at, '$crew.supply'] },
      do: { let: { bought: at + 1 } },
    })),
    as: 'fixes',
  },
  ...buyPoints,
  { 'make-repairs': '$fixes', with: { points: '$points' }, as: 'short' },
  { if: '$short', then: 'The points do not stretch to all of it.' },
];

/** Gains repair points by where the work is done, offers more for supply, and spends them. */
function repairs(facility: number, field: number, underFire: number): Block {
  return [
    {
      let: {
        points: {
          either: [
            { is: ['$where', 'facility'] },
            facility,
            { either: [{ is: ['$where', 'field'] }, field, underFire] },
          ],
        },
      },
    },
    { if: fewer, then: allAtOnce, else: oneByOne },
  ];
}

/** A failing vehicle breaks up if the repair that was to save it leaves it at 0 integrity. */
const lastChance: Step = {
  each: { vehicles: 'failing' },
  as: 'vehicle',
  do: [
    { ask: 'Were you trying to keep {vehicle.name} from breaking up?', as: 'failed', type: 'flag', default: true },
    { if: '$failed', then: { move: 'break-up', with: { ship: '$vehicle' } } },
  ],
};

const isStat = (stat: string) => ({ is: ['$stat', stat] });

export const recoverMoves = [
  move({
    id: 'sojourn',
    name: 'Sojourn',
    trigger: 'When you rest among a community',
    ...recover,
    roll: 'heart',
    'strong-hit': fullStay,
    'weak-hit': shortStay,
    miss: {
      choose: 1,
      text: 'They want something for their shelter. What do you do?',
      key: 'demand',
      options: [
        { id: 'do', label: 'Do it, and stay', do: fullStay },
        { id: 'swear', label: 'Swear to do it, and stay', do: [{ move: 'swear-an-iron-vow' }, fullStay] },
        { id: 'price', label: 'Go without, and Pay the Price', do: payThePrice },
      ],
    },
  }),
  move({
    id: 'heal',
    name: 'Heal',
    trigger: 'When wounds are treated',
    ...recover,
    params: {
      stat: {
        type: 'choice',
        label: 'Who treats whom?',
        options: [
          { id: 'iron', label: 'Someone other than an ally treats you (+iron)' },
          { id: 'lower', label: 'You treat yourself (the lower of iron and wits)' },
          { id: 'heart', label: 'You find help for a companion (+heart)', if: '$living-companions' },
          { id: 'wits', label: 'You treat another (+wits)' },
        ],
      },
      patient: {
        type: 'choice',
        label: 'Who is the patient?',
        if: { any: [isStat('heart'), isStat('wits')] },
        from: { patients: '$stat' },
        default: '$actor',
      },
    },
    roll: { either: [isStat('lower'), { lowest: ['iron', 'wits'] }, '$stat'] },
    hit: { heal: '$patient' },
    'weak-hit': {
      choose: 1,
      text: 'What does the treatment cost?',
      key: 'cost',
      options: [
        { id: 'lose-momentum', label: 'Time: Lose Momentum (-2)', do: loseMomentum(2) },
        { id: 'sacrifice-resources', label: 'Stores: Sacrifice Resources (-2)', do: sacrificeResources(2) },
      ],
    },
    miss: payThePrice,
  }),
  move({
    id: 'hearten',
    name: 'Hearten',
    trigger: 'When you take comfort in company or in quiet',
    ...recover,
    params: { sojourning: { type: 'flag', label: 'Is this part of a Sojourn?', optional: true } },
    roll: 'heart',
    hit: [
      { if: '$actor.shaken', then: [{ set: { shaken: false } }, { 'gain-spirit': 1 }], else: { 'gain-spirit': 2 } },
      { if: '$sojourning', then: { 'gain-spirit': 1 } },
    ],
    'weak-hit': ['The moment does not last.', loseMomentum(1)],
    miss: payThePrice,
  }),
  move({
    id: 'resupply',
    name: 'Resupply',
    trigger: 'When you try to stock up',
    ...recover,
    params: {
      stat: approach({
        heart: 'Trade or ask (+heart)',
        iron: 'Take it by force (+iron)',
        shadow: 'Take it by stealth or fraud (+shadow)',
        wits: 'Find it or make it (+wits)',
      }),
    },
    roll: '$stat',
    hit: {
      choose: 1,
      text: 'What do you get?',
      as: 'haul',
      options: [
        {
          id: 'supply',
          label: 'Supplies',
          do: {
            if: '$crew.unprepared',
            then: [{ set: { unprepared: false } }, { 'gain-supply': 1 }],
            else: { 'gain-supply': 2 },
          },
        },
        { id: 'item', label: 'One thing that you need, and +1 momentum', do: momentum(1) },
        {
          id: 'part',
          label: 'The part that a vehicle needs, and +1 momentum',
          if: { vehicles: 'needsPart' },
          do: [
            { choose: 1, text: 'Which vehicle?', from: { vehicles: 'needsPart' }, as: 'vehicle' },
            { set: { needsPart: false }, on: '$vehicle' },
            momentum(1),
          ],
        },
      ],
    },
    'weak-hit': 'You had to get past a cost, a snag or a demand first.',
    miss: payThePrice,
  }),
  move({
    id: 'repair',
    name: 'Repair',
    trigger: 'When machines are mended',
    ...recover,
    params: {
      stat: approach({ wits: 'You or a companion do the work (+wits)', supply: 'You hire it done (+supply)' }),
      where: {
        type: 'choice',
        label: 'Where is the work done?',
        if: { not: '$actor.position' },
        default: { either: ['$actor.position', 'under-fire', 'field'] },
        options: [
          { id: 'facility', label: 'At a facility' },
          { id: 'field', label: 'In the field' },
          { id: 'under-fire', label: 'Under fire' },
        ],
      },
    },
    roll: '$stat',
    'strong-hit': repairs(5, 3, 2),
    'weak-hit': repairs(3, 1, 0),
    miss: payThePrice,
    after: lastChance,
  }),
];
