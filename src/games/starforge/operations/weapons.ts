import { phrase } from '../../../core/phrase.js';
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

function canUse({ position, badSpot }: Character, { close }: { close: boolean }): boolean {
  return !close || (position === 'in-close' && !badSpot);
}

export const weaponQueries = {
  weapons: operation({
    text: 'your weapons',
    run(game) {
      const character = game.character();
      const [unarmed, ...weapons] = armsOf(character).map(({ id, name, harm, close }, index) => ({
        id,
        label: phrase('{weapon} ({harm} harm)', { weapon: index ? name : phrase('Unarmed'), harm }),
        ...(!canUse(character, { close }) && {
          closed: phrase('{name} must be In Close to fight hand to hand.', { name: character.name }),
        }),
      }));
      return [...weapons, unarmed];
    },
  }),
  'ready-weapon': operation({
    text: 'the most harmful weapon that you can use, if fewer questions are wanted',
    run(game) {
      if (!game.get('settings.fewerQuestions')) return null;
      const usable = armsOf(game.character()).filter((weapon) => canUse(game.character(), weapon));
      return usable.sort((a, b) => b.harm - a.harm)[0]?.id;
    },
  }),
  'weapon-harm': operation({
    text: "the weapon's harm",
    params: { weapon: { type: 'text' } },
    // A weapon lost while the dice were in the air leaves bare hands.
    run: (game, { weapon }) => (armsOf(game.character()).find(({ id }) => id === weapon) ?? UNARMED).harm,
  }),
};
