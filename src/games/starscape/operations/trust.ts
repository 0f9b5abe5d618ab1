import { refuse } from '../../../core/errors.js';
import type { Context } from '../../../engine/context.js';
import { assistedDie } from '../reducers/assist.js';
import { burnTrust, loseWager, MAX_TRUST, returnWager, wagerTrust } from '../reducers/trust.js';
import type { StarscapeSheets } from '../state.js';
import { amount, operation } from './define.js';

function giveBack(game: Context<StarscapeSheets>, id: string, stake?: number): void {
  const before = game.character(id);
  const after = returnWager(before, stake);
  game.setCharacter(after, id);
  game.overflow('trust', before.trust + before.wagered - after.wagered - MAX_TRUST, id);
}

export const trustOperations = {
  'burn-trust': operation({
    text: 'burn {amount} Trust',
    params: amount,
    run: (game, { amount }) => game.setCharacter(burnTrust(game.character(), amount)),
  }),
  wager: operation({
    text: 'wager {amount} Trust',
    params: amount,
    run: (game, { amount }) => game.setCharacter(wagerTrust(game.character(), amount)),
  }),
  'return-wager': operation({
    text: 'take back {amount} wagered Trust',
    params: amount,
    run: (game, { amount }) => giveBack(game, game.subject, amount),
  }),
  'lose-wager': operation({
    text: 'lose {amount} wagered Trust',
    params: amount,
    run(game, { amount }) {
      const character = game.character();
      game.setCharacter(loseWager(character, amount));
      game.overflow('trust', amount - character.wagered - character.trust);
    },
  }),
  'return-all-wagers': operation({
    text: 'every unsettled wager goes back to its owner',
    run(game) {
      for (const id of Object.keys(game.state.characters)) giveBack(game, id);
    },
  }),
  'lend-die': operation({
    text: 'put {face} in place of the lower die, and share in the result',
    params: { face: { type: 'number', min: 1, max: 6 } },
    run(game, { face }) {
      const { roll } = game;
      if (!roll?.dice || !roll.kept) return refuse('no-roll', 'A die can only be lent once the dice have fallen.');
      const die = assistedDie({ dice: roll.dice, kept: roll.kept });
      const helped = face > (roll.dice[die] as number);
      game.changeRoll({ source: `${game.character().name} assists`, die, face });
      const details = { helper: game.subject, roller: roll.actor, move: roll.move, helped };
      game.report('caught-up', "{helper.name} shares in whatever comes of {roller.name}'s move.", details);
      return helped;
    },
  }),
};

const outcomes = { type: 'list', of: { type: 'text' } } as const;

export const trustQueries = {
  unmet: operation({
    text: 'the number of outcomes not met',
    params: { met: outcomes, extra: outcomes },
    run: (_game, { met, extra }) => 1 + extra.length - met.length,
  }),
};
