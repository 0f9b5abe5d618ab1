import { ability } from '../moves/define.js';

/** The rules that bear on every roll, as abilities that every character holds. */
export const abilities = [
  ability({
    id: 'momentum',
    name: 'Momentum',
    text: 'After an action roll you may burn momentum: challenge dice below it count as beaten, and it resets.',
    everyone: true,
    reactions: [
      {
        id: 'burn-momentum',
        label: 'Burn momentum for a {burn-result}',
        when: 'after',
        if: { all: [{ not: { includes: ['$move.tags', 'no-burn'] } }, '$burn-result'] },
        do: { 'burn-momentum': true },
      },
    ],
  }),
  ability({
    id: 'initiative',
    name: 'Initiative',
    text: 'In a fight, a strong hit on any move gives you initiative, and anything less gives it to your foe.',
    everyone: true,
    hooks: [
      {
        on: 'roll',
        if: { all: ['$actor.inFight', { not: { includes: ['$move.tags', 'own-position'] } }] },
        do: { 'settle-initiative': '$outcome' },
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
        if: { all: ['$actor.reeling', '$move.rolls', { not: { includes: ['$move.tags', 'passive'] } }] },
        do: [
          { ask: 'You are reeling. Is this move vigorous?', as: 'vigorous', type: 'flag', default: '$actor.inFight' },
          { if: '$vigorous', then: { table: 'endure-harm' } },
          { if: { any: ['$actor.dead', '$actor.lost', '$actor.unconscious'] }, then: { stop: true } },
        ],
      },
    ],
  }),
];
