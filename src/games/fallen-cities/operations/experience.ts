import { whole } from '../../../core/checks.js';
import { own, type Values } from '../../../core/json.js';
import { commonOperations } from '../../../engine/common/operations.js';
import type { Context, Operation } from '../../../engine/context.js';
import { changeHx, closestTo, highlightTraits, markXp, TRAITS } from '../reducers/experience.js';
import { gainRift, mutationsFrom } from '../reducers/rift.js';
import { findSalvage, sufferStress } from '../reducers/tags.js';
import type { FallenCitiesSheets } from '../state.js';
import { type Game, operation, optionalText, text } from './define.js';

const trait = { type: 'text', options: TRAITS } as const;

/** The tracks whose gains have a rule of their own. */
const GAINS: Readonly<Record<string, (game: Game, amount: number) => void>> = {
  xp: (game, amount) => game.setCharacter(markXp(game.character(), amount, game.rules)),
  stress: (game, amount) => game.setCharacter(sufferStress(game.character(), amount, game.rules)),
  salvage: (game, amount) => game.setCharacter(findSalvage(game.character(), amount, game.rules)),
  rift(game, amount) {
    game.follow({ each: mutationsFrom(game.character(), amount), do: { move: 'mutate' } });
    game.setCharacter(gainRift(game.character(), amount));
  },
};

const plainGain = commonOperations.gain as Operation;

/** Takes the place of the common `gain`, so that no pack's move can slip past those rules. */
const gain: Operation<FallenCitiesSheets> = {
  ...plainGain,
  run(game, { value }) {
    for (const [field, amount] of Object.entries(value as Values)) {
      const rule = game.kindOf(game.subject) === 'character' && own(GAINS, field);
      if (rule) rule(game, whole(amount, field));
      else plainGain.run(game as Context, { value: { [field]: amount } });
    }
  },
};

export const experienceOperations = {
  gain,
  highlight: operation({
    text: 'highlight the traits that were picked',
    params: { trait, also: { ...trait, optional: true } },
    run: (game, { trait, also = trait }) => game.setCharacter(highlightTraits(game.character(), also, trait)),
  }),
  'clear-highlights': operation({
    text: "clear everyone's highlights",
    run(game) {
      for (const id of Object.keys(game.state.characters)) game.setCharacter(highlightTraits(game.character(id)), id);
    },
  }),
  'change-hx': operation({
    text: 'change your Hx with {mate} by {amount}',
    params: { amount: { type: 'number' }, mate: text },
    run(game, { amount, mate }) {
      // Refuses an id that is no character's.
      game.character(mate);
      game.setCharacter(changeHx(game.character(), mate, amount, game.rules));
    },
  }),
  'bonus-or-xp': operation({
    text: 'take 1 XP or the bonus effect: {bonus}',
    params: { bonus: text, effect: { ...optionalText, from: 'moves' } },
    run: (game, { effect }) =>
      game.follow({
        choose: 1,
        text: 'A 13+! Which do you take?',
        key: 'reward',
        default: 'bonus',
        options: [
          {
            id: 'bonus',
            label: 'The bonus: {bonus}',
            do: [{ note: '{bonus}', event: 'bonus-effect' }, ...(effect ? [{ move: '$effect' }] : [])],
          },
          { id: 'xp', label: '1 XP', do: { gain: { xp: 1 } } },
        ],
      }),
  }),
};

export const experienceQueries = {
  closest: operation({
    text: 'those you have the highest Hx with',
    run: (game) => closestTo(game.character(), game.get('allies') as string[]),
  }),
  'team-mates': operation({
    text: 'your team mates, present or not',
    run: (game) =>
      Object.keys(game.state.characters).filter((id) => id !== game.subject && !game.character(id).retired),
  }),
};
