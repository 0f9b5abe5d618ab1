import { modifierShapes } from '../../core/basics.js';
import { whole } from '../../core/checks.js';
import { refuse } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { Sheets } from '../../core/sheets.js';
import { OUTCOMES } from '../../dice/faces.js';
import { type Context, operationsOn } from '../context.js';
import { plain } from '../run/modifiers.js';

const operation = operationsOn<Sheets>();

const { source: _source, ...effect } = modifierShapes;
const source = { type: 'text', optional: true } as const;
const face = { type: 'number', min: 1 } as const;
const die = { type: 'number', min: 1 } as const;
const dice = { type: 'list', of: die, optional: true } as const;
const outcome = { type: 'text', options: OUTCOMES } as const;

/** The size of one of the open roll's dice, counting from 1. */
function sidesOf(game: Context, number: number): number {
  const { sides } = game.roll ?? refuse('no-roll', 'No roll is open to change. Only a reaction can do this.');
  return sides[whole(number, 'die', 1, sides.length) - 1] as number;
}

/** Those of these dice, or of all, that can be rolled again. A preset die cannot. */
function rerollable(game: Context, among: readonly number[] | undefined): number[] {
  const all = among ?? (game.roll?.sides ?? [0]).map((_, index) => index + 1);
  return all.filter((number) => sidesOf(game, number) && !game.roll?.preset?.includes(number - 1));
}

/** The operations on the open roll, for offers and reactions. Dice count from 1. */
export const rollOperations = {
  'modify-roll': operation({
    text: 'give the roll {modifier}',
    params: { modifier: { type: 'record', fields: { source, ...effect } } },
    run: (game, { modifier }) => game.changeRoll(plain({ ...modifier, source: game.sourceOf(modifier.source) })),
  }),
  'swap-stat': operation({
    text: 'roll +{stat} instead',
    params: { stat: { type: 'text' } },
    run: (game, { stat }) => game.changeRoll({ stat }),
  }),
  automatic: operation({
    text: 'take an automatic {outcome}, with no dice',
    params: { outcome },
    run: (game, { outcome }) => game.changeRoll({ outcome }),
  }),
  'preset-die': operation({
    text: 'die {die} shows {face}, and is not rolled',
    params: { face, die: { ...die, default: 1 } },
    run(game, { face, die }) {
      game.changeRoll({
        source: game.sourceOf(),
        die: die - 1,
        face: Math.min(face, sidesOf(game, die)),
        preset: true,
      });
    },
  }),
  'set-die': operation({
    text: 'die {die} now shows {face}',
    params: { face, die, source, rerolled: { type: 'flag', optional: true } },
    run(game, { face, die, source: given, rerolled }) {
      game.changeRoll({ source: game.sourceOf(given), die: die - 1, face, ...(rerolled && { rerolled }) });
    },
  }),
  'set-total': operation({
    text: 'the roll counts as {total}',
    params: { total: { type: 'number' } },
    run: (game, { total }) => game.changeRoll({ source: game.sourceOf(), total }),
  }),
  'count-as': operation({
    text: 'count the result as a {outcome}',
    params: { outcome, from: { ...outcome, optional: true } },
    run: (game, { outcome, from }) => game.changeRoll({ source: game.sourceOf(), to: outcome, ...(from && { from }) }),
  }),
  reroll: operation({
    text: 'roll die {die} again',
    params: { die },
    run(game, { die }) {
      if (!rerollable(game, [die]).length) return;
      const setDie = { 'set-die': '$face', with: { die, source: '$source', rerolled: true } };
      game.follow([{ dice: `1d${sidesOf(game, die)}`, as: 'face' }, setDie], { source: game.sourceOf() });
    },
  }),
  'reroll-dice': operation({
    text: 'roll the dice again',
    params: { dice, source },
    run(game, { dice: among, source: given }) {
      const numbers = rerollable(game, among);
      if (!numbers.length) return;
      const notation = numbers.map((number) => `1d${sidesOf(game, number)}`).join('+');
      const setDice = numbers.map((die, index) => ({
        'set-die': { entry: ['$faces', index + 1] },
        with: { die, source: '$source', rerolled: true },
      }));
      game.follow([{ dice: notation, as: 'total', faces: 'faces', text: 'Roll again.' }, ...setDice], {
        source: game.sourceOf(given),
      });
    },
  }),
  'reroll-any': operation({
    text: 'roll any of the dice again',
    params: { dice, most: { type: 'number', min: 1, optional: true } },
    run(game, { dice: among, most = 100 }) {
      const numbers = rerollable(game, among);
      const options = numbers.map((number) => ({
        id: String(number),
        label: phrase('The d{sides} that shows {face}', {
          sides: sidesOf(game, number),
          face: game.roll?.dice?.[number - 1] ?? 0,
        }),
      }));
      game.follow(
        [
          { choose: [1, '$most'], text: 'Which dice do you roll again?', from: '$options', as: 'dice' },
          { 'reroll-dice': { numbers: '$dice' }, with: { source: '$source' } },
        ],
        { options, most, source: game.sourceOf() },
      );
    },
  }),
};
