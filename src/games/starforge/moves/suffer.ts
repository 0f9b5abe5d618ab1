import type { Template } from '../../../core/phrase.js';
import type { Debility } from '../reducers/momentum.js';
import { move, type Need, type OptionSpec, type Step } from './define.js';
import { amountOf, type MoveBody, suffering } from './parts.js';

/** What sets Endure Harm and Endure Stress apart. */
interface Endurance {
  readonly track: 'health' | 'spirit';
  readonly stat: 'iron' | 'heart';
  readonly lose: Step;
  readonly regain: Step;
  readonly shakeItOff: Template;
  readonly noneLeft: Template;
  readonly atTheBrink: Template;
  /** Marking the passing debility, which also blocks the track's gains, and the permanent one. */
  readonly passing: OptionSpec & { readonly needs: Need };
  readonly permanent: OptionSpec;
  readonly table: string;
}

function marking(id: Debility, label: Template, already: Template) {
  return {
    id,
    label,
    needs: { that: { not: `$actor.${id}` }, else: already },
    do: { 'mark-debility': id },
  } satisfies OptionSpec;
}

function endure({ track, stat, lose, regain, passing, permanent, table, ...wording }: Endurance): MoveBody {
  return {
    ...suffering,
    do: lose,
    roll: { highest: [track, stat] },
    'strong-hit': {
      choose: 1,
      text: 'You bear it well.',
      key: 'benefit',
      options: [
        {
          id: 'shake-it-off',
          label: wording.shakeItOff,
          needs: [{ that: `$actor.${track}`, else: wording.noneLeft }, passing.needs],
          do: [{ 'lose-momentum': 1 }, regain],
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
          text: wording.atTheBrink,
          key: 'brink',
          options: [passing, permanent, { id: 'roll', label: 'Roll on the table', do: { table } }],
        },
      },
    ],
  };
}

export const endureMoves = [
  move({
    id: 'endure-harm',
    name: 'Endure Harm',
    trigger: 'When you are hurt',
    params: { amount: amountOf('How much harm?') },
    ...endure({
      track: 'health',
      stat: 'iron',
      lose: { 'lose-health': '$amount' },
      regain: { 'gain-health': 1 },
      shakeItOff: 'Shake it off: −1 momentum, +1 health',
      noneLeft: '{actor.name} has no health left.',
      atTheBrink: 'You have no health left.',
      passing: marking('wounded', 'Mark wounded', '{actor.name} is wounded.'),
      permanent: marking('maimed', 'Mark maimed', '{actor.name} is maimed.'),
      table: 'endure-harm',
    }),
  }),
  move({
    id: 'endure-stress',
    name: 'Endure Stress',
    trigger: 'When shock or despair strikes you',
    params: { amount: amountOf('How much stress?') },
    ...endure({
      track: 'spirit',
      stat: 'heart',
      lose: { 'lose-spirit': '$amount' },
      regain: { 'gain-spirit': 1 },
      shakeItOff: 'Shake it off: −1 momentum, +1 spirit',
      noneLeft: '{actor.name} has no spirit left.',
      atTheBrink: 'You have no spirit left.',
      passing: marking('shaken', 'Mark shaken', '{actor.name} is shaken.'),
      permanent: marking('corrupted', 'Mark corrupted', '{actor.name} is corrupted.'),
      table: 'endure-stress',
    }),
  }),
];

function meet(fate: 'dead' | 'lost'): Step[] {
  return [
    { set: fate === 'dead' ? { dead: true, dying: false } : { lost: true, dying: false } },
    { 'leave-fight': true },
  ];
}

/** Face Death and Face Desolation: a last act, or a vow that buys more time. */
function brink(
  fate: 'dead' | 'lost',
  debility: 'cursed' | 'tormented',
  labels: Record<'sacrifice' | 'bargain' | 'refuse', Template>,
): MoveBody {
  const fall = meet(fate);
  return {
    ...suffering,
    roll: 'heart',
    'weak-hit': {
      choose: 1,
      text: 'You are at the very edge.',
      key: 'fate',
      default: 'bargain',
      options: [
        { id: 'sacrifice', label: labels.sacrifice, do: fall },
        {
          id: 'bargain',
          label: labels.bargain,
          do: [
            {
              choose: 1,
              text: 'What is the quest worth?',
              as: 'rank',
              options: ['formidable', 'extreme', { id: 'refuse', label: labels.refuse }],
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

export const brinkMoves = [
  move({
    id: 'face-death',
    name: 'Face Death',
    trigger: 'When you are about to die',
    params: { certain: { type: 'flag', label: 'Is there no way to survive?', optional: true, default: false } },
    ...brink('dead', 'cursed', {
      sacrifice: 'Make one last noble act, and be dead',
      bargain: 'Buy your life with a vow, and be cursed',
      refuse: 'Refuse it, and be dead',
    }),
    do: { if: '$certain', then: [...meet('dead'), { stop: true }] },
    hit: { set: { dying: false } },
    'strong-hit': 'You come back to the living.',
  }),
  move({
    id: 'face-desolation',
    name: 'Face Desolation',
    trigger: 'When your spirit is about to break',
    ...brink('lost', 'tormented', {
      sacrifice: 'Make one last noble act, and be lost',
      bargain: 'Vow to stop the doom you foresee, and be tormented',
      refuse: 'Refuse it, and be lost',
    }),
    'strong-hit': 'You hold on.',
  }),
];

/** The kit's conditions end with time or a change of scene. These moves say that it has come. */
export const respiteMoves = [
  move({
    id: 'take-a-breather',
    name: 'Take a Breather',
    trigger: 'When you get a few quiet minutes while reeling',
    group: 'Respite',
    bookkeeping: true,
    tags: ['passive'],
    needs: { that: '$actor.reeling', else: '{actor.name} is not reeling.' },
    do: { set: { reeling: false } },
  }),
  move({
    id: 'come-to',
    name: 'Come To',
    trigger: 'When you have lain unconscious and undisturbed for an hour or more',
    group: 'Respite',
    bookkeeping: true,
    tags: ['passive'],
    needs: { that: '$actor.unconscious', else: '{actor.name} is not unconscious.' },
    do: { set: { unconscious: false } },
  }),
  move({
    id: 'end-scene',
    name: 'End Scene',
    trigger: 'When a scene ends',
    group: 'Table',
    by: 'gm',
    bookkeeping: true,
    do: [{ 'end-fight': true }, { expire: 'scene' }],
  }),
];
