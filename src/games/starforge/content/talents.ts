import type { Ability } from '../../../format/ability.js';
import type { Ability as TypedAbility } from '../moves/define.js';

/** Two combat talents of our own, as a pack. The kit's own talents are not in its text. */
export const sampleTalents: {
  readonly id: string;
  readonly game: string;
  readonly format: number;
  readonly version: string;
  readonly abilities: readonly Ability[];
} = {
  id: 'talents',
  game: 'starforge',
  format: 1,
  version: '1.0.0',
  abilities: [
    {
      id: 'deadeye',
      name: 'Deadeye (sample)',
      text: 'At a Distance, add +1 to Strike, and inflict +1 harm on its strong hit.',
      group: 'Combat talents',
      modifiers: [{ moves: ['strike'], if: { is: ['$actor.position', 'at-a-distance'] }, add: 1 }],
      hooks: [
        {
          on: 'strong-hit',
          moves: ['strike'],
          if: { is: ['$actor.position', 'at-a-distance'] },
          do: { 'inflict-harm': 1, on: '$target' },
        },
      ],
    },
    {
      id: 'hull-breaker',
      name: 'Hull-breaker (sample)',
      text: 'Once a scene, when you attack while In Close, you may roll your action die again.',
      group: 'Combat talents',
      reactions: [
        {
          id: 'second-swing',
          label: 'Hull-breaker: roll the action die again',
          when: 'after',
          once: 'scene',
          moves: ['attack'],
          if: { all: [{ is: ['$actor.position', 'in-close'] }, { not: { is: ['$roll.outcome', 'strong-hit'] } }] },
          do: { reroll: 1 },
        },
      ],
    },
  ] satisfies TypedAbility[],
};
