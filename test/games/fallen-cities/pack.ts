import { fallenCities } from 'starmoves/fallen-cities';
import { extend } from 'starmoves/homebrew';

export function rulesWith(pack) {
  const result = extend(fallenCities, { id: 'p', game: 'fallen-cities', ...pack });
  if (!result.ok) throw new Error(JSON.stringify(result.issues));
  return result.value;
}

const moveOf = (id, rest) => ({ id, name: `Our ${id}`, trigger: 'When you try', ...rest });

export const rules = rulesWith({
  moves: [
    moveOf('convince', {
      roll: 'presence',
      miss: { gain: { stress: 1 } },
      critical: { 'bonus-or-xp': 'A gift', with: { effect: 'gift' } },
    }),
    moveOf('gift', { by: 'chain', do: { gain: { hope: 1 } } }),
    moveOf('salvage', { roll: 'alert', hit: { gain: { salvage: 2 } } }),
    moveOf('dive', { do: { gain: { rift: 10, xp: 5 } } }),
  ],
  abilities: [
    { id: 'sharp', name: 'Sharp', modifiers: [{ stats: ['mind'], add: 1 }] },
    { id: 'lucky', name: 'Lucky', group: 'Tags' },
    { id: 'float', name: 'Float', group: 'Rift powers' },
  ],
  playbooks: [
    {
      id: 'spy',
      name: 'Spy',
      moves: [{ name: 'Hide' }, { name: 'Lie' }, { name: 'Deduce', requires: ['Lie'], ability: 'sharp' }],
    },
    { id: 'medic', name: 'Medic', moves: [{ name: 'Stitch' }] },
    { id: 'pilot', name: 'Pilot', moves: [{ name: 'Loop', requires: ['Fly'] }] },
  ],
});
