import { ability, inBadSpot, inControl, markLegacy, momentum } from '../moves/define.js';

/** Moves with these tags befall a character or belong to the table, so they take no effort, and need no consciousness. */
export const PASSIVE = ['suffer', 'threshold', 'fate', 'session', 'passive'];

/** A connection's role hardly ever bears on these. A vow has its own bonus for one. */
const SELDOM_AIDED = {
  any: [
    { includes: ['$move.tags', 'suffer'] },
    { includes: ['$move.tags', 'threshold'] },
    { is: ['$move.id', 'swear-an-iron-vow'] },
  ],
} as const;

/** The rules that bear on every roll, as abilities that every character holds. */
export const abilities = [
  ability({
    id: 'momentum',
    name: 'Momentum',
    text: 'After an action roll you may burn momentum: it takes the place of your score, and resets.',
    everyone: true,
    reactions: [
      {
        id: 'burn-momentum',
        label: 'Burn momentum for a {burn-result}',
        when: 'after',
        if: '$burn-result',
        do: { 'burn-momentum': '$actor.momentumReset' },
      },
    ],
  }),
  ability({
    id: 'position',
    name: 'Position',
    text: 'In a fight, where a move does not say, a strong hit puts you in control and anything less in a bad spot.',
    everyone: true,
    hooks: [
      {
        on: 'roll',
        if: { all: ['$actor.position', { not: { includes: ['$move.tags', 'own-position'] } }] },
        do: { if: { is: ['$outcome', 'strong-hit'] }, then: inControl, else: inBadSpot },
      },
    ],
  }),
  ability({
    id: 'connection-aid',
    name: 'Connection',
    text: 'When a connection helps you in their role, add +1, or +2 if bolstered, and take +1 momentum on a hit.',
    everyone: true,
    optional: true,
    offers: [
      {
        label: 'A connection helps, in their role',
        if: { all: ['$helpers', { not: { all: ['$settings.fewerQuestions', SELDOM_AIDED] } }] },
        do: { choose: 1, text: 'Who helps?', from: '$helpers', as: 'helper' },
        add: { 'connection-add': '$helper', with: { when: 'bolstered' } },
        hit: momentum(1),
      },
    ],
  }),
  ability({
    id: 'old-connection',
    name: 'Rebuilt connection',
    text: 'Make a Connection with someone whom your forebear knew for a sure strong hit, and 2 ticks of bonds.',
    everyone: true,
    offers: [
      {
        label: 'Your forebear knew them: a strong hit',
        moves: ['make-a-connection'],
        if: '$actor.oldConnections',
        do: [{ lose: { oldConnections: 1 } }, { automatic: 'strong-hit' }],
        hit: markLegacy('bonds', 2),
      },
    ],
  }),
  ability({
    id: 'reeling',
    name: 'Reeling',
    text: 'While you are reeling, a vigorous move first sends you back to the Endure Harm table.',
    everyone: true,
    hooks: [
      {
        on: 'start',
        if: {
          all: [
            '$actor.reeling',
            '$move.rolls',
            { not: { any: PASSIVE.map((tag) => ({ includes: ['$move.tags', tag] })) } },
          ],
        },
        do: [
          { ask: 'You are reeling. Is this move vigorous?', as: 'vigorous', type: 'flag', default: '$actor.position' },
          { if: '$vigorous', then: { table: 'endure-harm' } },
          { if: { not: '$can-act' }, then: { stop: true } },
        ],
      },
    ],
  }),
];
