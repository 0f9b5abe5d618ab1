import { burnMomentumTo } from '../../../ironsworn/momentum.js';
import { type Game, operation } from './define.js';

/** Of the dice that beat the open progress roll, the highest that momentum exceeds. */
function burnableFace(game: Game): number {
  const { dice = [], total = 0 } = game.roll ?? {};
  return Math.max(0, ...dice.filter((face) => total > 0 && face >= total && face < game.character().momentum));
}

export const deedOperations = {
  'burn-away-die': operation({
    text: 'burn momentum to make one challenge die 0',
    run(game) {
      const die = game.roll?.dice?.indexOf(burnableFace(game)) ?? -1;
      if (die < 0) return;
      const { momentum } = burnMomentumTo(game.character(), game.read('momentumReset') as number);
      game.changeRoll({ source: game.sourceOf(), die, face: 0 });
      game.edit({ momentum });
    },
  }),
};

export const deedQueries = {
  'burnable-die': operation({ text: 'a challenge die that beats you and is below your momentum', run: burnableFace }),
};
