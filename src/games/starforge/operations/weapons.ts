import type { Character } from '../state.js';
import { operation } from './define.js';

const UNARMED = { name: 'Unarmed', harm: 1, close: true };

/** A character's weapons, and their bare hands, each with an id made from its name. */
function armsOf({ weapons }: Character) {
  const ids = new Set<string>();
  return [UNARMED, ...weapons].map((weapon, index) => {
    const stem = weapon.name.toLowerCase().replace(/\s+/g, '-');
    const id = stem && !ids.has(stem) ? stem : `${stem}#${index}`;
    ids.add(id);
    return { ...weapon, id };
  });
}

export const weaponQueries = {
  weapons: operation({
    text: 'your weapons',
    run(game) {
      const character = game.character();
      const inClose = character.position === 'in-close' && !character.badSpot;
      const [unarmed, ...weapons] = armsOf(character).map(({ id, name, harm, close }) => ({
        id,
        label: `${name} (${harm} harm)`,
        ...(close && !inClose && { closed: `${character.name} must be In Close to fight hand to hand.` }),
      }));
      return [...weapons, unarmed];
    },
  }),
  'weapon-harm': operation({
    text: "the weapon's harm",
    params: { weapon: { type: 'text' } },
    // A weapon lost while the dice were in the air leaves bare hands.
    run: (game, { weapon }) => (armsOf(game.character()).find(({ id }) => id === weapon) ?? UNARMED).harm,
  }),
};
