import { OUTCOMES } from '../../../dice/faces.js';
import { burnMomentumTo } from '../../../ironsworn/momentum.js';
import { type Game, operation } from './define.js';

/** Of the dice that momentum exceeds, the highest that would better the outcome if it were 0. */
function burnableFace(game: Game): number {
  const { dice = [], outcome = 'strong-hit' } = game.roll ?? {};
  const helps = (die: number) =>
    OUTCOMES.indexOf(game.rollWith({ source: '', die, face: 0 }).outcome) > OUTCOMES.indexOf(outcome);
  return Math.max(0, ...dice.filter((face, die) => face < game.character().momentum && helps(die)));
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
