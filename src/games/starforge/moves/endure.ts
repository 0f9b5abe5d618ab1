import { move } from '../../../format/loose.js';
import type { OptionSpec } from '../../../format/questions.js';
import { amountOf, suffering, unmarked, type Workings } from './parts.js';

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

export const endureMoves = [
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
];
