import { type Move, move } from '../../../engine/format/move.js';
import type { Need, OptionSpec, Param, Step } from '../../../engine/format/steps.js';
import { exchange, vehicle } from './parts.js';

/** These befall a character, so even an unconscious one makes them. */
const suffering = { group: 'Suffer', tags: ['passive'] };

type Workings = Omit<Move, 'id' | 'name' | 'trigger' | 'params'>;

function amountOf(what: string) {
  return { type: 'number', label: `How much ${what}?`, max: 20, default: '$foe-harm' } as const satisfies Param;
}

function unmarked(flag: string, owner = 'actor'): Need {
  return { that: { not: `$${owner}.${flag}` }, else: `{${owner}.name} is ${flag}.` };
}

/** Endure Harm and Endure Stress differ only in their words. */
function endure(track: string, stat: string, passing: string, permanent: string, table: string): Workings {
  const mark = (id: string): OptionSpec => ({
    id,
    label: `Mark ${id}`,
    needs: unmarked(id),
    do: { 'mark-debility': id },
  });
  return {
    ...suffering,
    do: { [`lose-${track}`]: '$amount' },
    roll: { highest: [track, stat] },
    'strong-hit': {
      choose: 1,
      text: 'You bear it well.',
      key: 'benefit',
      options: [
        {
          id: 'shake-it-off',
          label: `Shake it off: −1 momentum, +1 ${track}`,
          needs: [{ that: `$actor.${track}`, else: `{actor.name} has no ${track} left.` }, unmarked(passing)],
          do: [{ 'lose-momentum': 1 }, { [`gain-${track}`]: 1 }],
        },
        { id: 'embrace', label: 'Embrace it: +1 momentum', do: { 'gain-momentum': 1 } },
      ],
    },
    'weak-hit': 'You keep going.',
    miss: [
      { 'lose-momentum': 1 },
      {
        if: { not: `$actor.${track}` },
        then: {
          choose: 1,
          text: `You have no ${track} left.`,
          key: 'brink',
          options: [mark(passing), mark(permanent), { id: 'roll', label: 'Roll on the table', do: { table } }],
        },
      },
    ],
  };
}

function meet(fate: 'dead' | 'lost'): Step[] {
  return [{ set: { [fate]: true, dying: false } }, { 'leave-fight': true }];
}

/** Face Death and Face Desolation: a last act, or a vow that buys more time. */
function brink(fate: 'dead' | 'lost', debility: string, bargain: string): Workings {
  const fall = meet(fate);
  return {
    ...suffering,
    roll: 'heart',
    'weak-hit': {
      choose: 1,
      text: 'You are at the very edge.',
      key: 'fate',
      options: [
        { id: 'sacrifice', label: `Make one last noble act, and be ${fate}`, do: fall },
        {
          id: 'bargain',
          label: bargain,
          do: [
            {
              choose: 1,
              text: 'What is the quest worth?',
              as: 'rank',
              options: ['formidable', 'extreme', { id: 'refuse', label: `Refuse it, and be ${fate}` }],
            },
            {
              if: { is: ['$rank', 'refuse'] },
              then: fall,
              else: {
                move: 'swear-an-iron-vow',
                with: { rank: '$rank', bond: false },
                hit: { 'bind-vow': debility },
                miss: [...fall, { stop: true }],
              },
            },
          ],
        },
      ],
    },
    miss: fall,
  };
}

const sound: Need = unmarked('battered', 'ship');

export const sufferMoves = [
  move({
    id: 'endure-harm',
    name: 'Endure Harm',
    trigger: 'When you are hurt',
    params: { amount: amountOf('harm') },
    ...endure('health', 'iron', 'wounded', 'maimed', 'endure-harm'),
  }),
  move({
    id: 'endure-stress',
    name: 'Endure Stress',
    trigger: 'When shock or despair strikes you',
    params: { amount: amountOf('stress') },
    ...endure('spirit', 'heart', 'shaken', 'corrupted', 'endure-stress'),
  }),
  move({
    id: 'face-death',
    name: 'Face Death',
    trigger: 'When you are about to die',
    params: { certain: { type: 'flag', label: 'Is there no way to survive?', optional: true, default: false } },
    ...brink('dead', 'cursed', 'Buy your life with a vow, and be cursed'),
    do: { if: '$certain', then: [...meet('dead'), { stop: true }] },
    hit: { set: { dying: false } },
    'strong-hit': 'You come back to the living.',
  }),
  move({
    id: 'face-desolation',
    name: 'Face Desolation',
    trigger: 'When your spirit is about to break',
    ...brink('lost', 'tormented', 'Vow to stop the doom you foresee, and be tormented'),
    'strong-hit': 'You hold on.',
  }),
  move({
    id: 'withstand-damage',
    name: 'Withstand Damage',
    trigger: 'When your vehicle is damaged',
    ...suffering,
    params: {
      ship: vehicle,
      amount: amountOf('damage'),
      resist: { type: 'flag', label: 'Roll to resist it? At 0 integrity you must.', optional: true, default: true },
    },
    do: [
      { 'lose-integrity': '$amount' },
      { if: { all: ['$ship.integrity', { not: '$resist' }] }, then: { stop: true } },
    ],
    roll: '$ship.integrity',
    'strong-hit': {
      choose: 1,
      text: 'The vehicle takes it well.',
      key: 'benefit',
      options: [
        { id: 'bypass', label: 'Bypass: +1 integrity', needs: sound, do: { 'gain-integrity': 1 } },
        { id: 'ride-it-out', label: 'Ride it out: +1 momentum', do: { 'gain-momentum': 1 } },
      ],
    },
    'weak-hit': {
      choose: 1,
      text: 'The vehicle holds.',
      key: 'patch',
      options: [
        {
          id: 'patch',
          label: 'Patch it: −1 momentum, +1 integrity',
          needs: sound,
          do: [{ 'lose-momentum': 1 }, { 'gain-integrity': 1 }],
        },
        { id: 'press-on', label: 'Press on' },
      ],
    },
    miss: [
      {
        choose: 1,
        text: 'The damage runs deeper.',
        key: 'cost',
        options: [
          {
            id: 'integrity',
            label: '−1 integrity',
            needs: { that: '$ship.integrity', else: '{ship.name} has no integrity left.' },
            do: { 'lose-integrity': 1 },
          },
          { id: 'momentum', label: '−2 momentum', do: { 'lose-momentum': 2 } },
        ],
      },
      {
        if: { not: '$ship.integrity' },
        then: {
          choose: 1,
          text: 'The vehicle has no integrity left.',
          key: 'brink',
          options: [
            { id: 'battered', label: 'Mark it battered', needs: sound, do: { set: { battered: true } } },
            { id: 'roll', label: 'Roll on the table', do: { table: 'withstand-damage' } },
          ],
        },
      },
    ],
  }),
  move({
    id: 'face-a-setback',
    name: 'Face a Setback',
    trigger: 'When you lose momentum that you do not have',
    ...suffering,
    params: { amount: { type: 'number', label: 'How much momentum was left to lose?', min: 1, max: 1000, default: 1 } },
    do: {
      choose: 1,
      text: 'Momentum can fall no further, with {amount} still to pay.',
      key: 'way',
      options: [
        {
          id: 'exchange',
          label: 'Pay in health, spirit or supply',
          needs: {
            that: { any: ['$actor.health', '$actor.spirit', '$crew.supply'] },
            else: 'There is nothing left to pay with.',
          },
          do: {
            each: '$amount',
            do: {
              choose: 1,
              text: 'Pay a point.',
              key: 'exchange',
              options: [exchange('health'), exchange('spirit'), exchange('supply')],
            },
          },
        },
        {
          id: 'progress',
          label: 'Lose progress on a vow or a fight',
          needs: { that: '$tracks-under-way', else: 'There is no progress to lose.' },
          do: [
            { choose: 1, text: 'What is set back?', from: '$tracks-under-way', as: 'track' },
            { if: '$track', then: { 'set-back': '$track', with: { marks: '$amount' } } },
          ],
        },
      ],
    },
  }),
  move({
    id: 'out-of-supply',
    name: 'Out of Supply',
    trigger: "When the party's supply is gone",
    ...suffering,
    params: {
      amount: { type: 'number', label: 'How much supply was left to lose?', max: 1000, optional: true, default: 0 },
    },
    needs: { that: { not: '$crew.supply' }, else: 'The party still has supply.' },
    do: [
      { 'mark-debility': 'unprepared' },
      {
        each: '$amount',
        do: {
          choose: 1,
          text: 'Pay for supply that you lack.',
          key: 'exchange',
          options: [exchange('health'), exchange('spirit'), exchange('momentum')],
        },
      },
    ],
  }),
];
