import { refuse } from '../../../core/errors.js';
import { phrase, render } from '../../../core/phrase.js';
import { sheetIds } from '../../../core/sheets.js';
import { assistedDie, burnTrust, loseWager, MAX_TRUST, returnWager, wagerTrust } from '../reducers/trust.js';
import { amount, operation, type StarscapeContext } from './define.js';

function giveBack(game: StarscapeContext, id: string, stake?: number): void {
  const before = game.character(id);
  const after = returnWager(before, stake);
  game.setCharacter(after, id);
  const details = { character: id, amount: before.wagered - after.wagered, trust: after.trust };
  if (details.amount)
    game.report('wager-returned', '{character.name} takes back a wager of {amount}, and has {trust} Trust.', details);
  game.overflow('trust', before.trust + before.wagered - after.wagered - MAX_TRUST, id);
}

function detailsOf(game: StarscapeContext, amount: number) {
  return { character: game.subject, amount, trust: game.character().trust };
}

export const trustOperations = {
  'burn-trust': operation({
    text: 'burn {amount} Trust',
    params: amount,
    run(game, { amount }) {
      game.setCharacter(burnTrust(game.character(), amount));
      if (amount)
        game.report(
          'trust-burned',
          '{character.name} burns {amount} Trust, and has {trust} left.',
          detailsOf(game, amount),
        );
    },
  }),
  wager: operation({
    text: 'wager {amount} Trust',
    params: amount,
    run(game, { amount }) {
      game.setCharacter(wagerTrust(game.character(), amount));
      if (amount) game.report('wagered', '{character.name} wagers {amount} Trust.', detailsOf(game, amount));
    },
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
      if (amount)
        game.report(
          'wager-lost',
          '{character.name} loses a wager of {amount}, and has {trust} Trust.',
          detailsOf(game, amount),
        );
      game.overflow('trust', amount - character.wagered - character.trust);
    },
  }),
  'return-all-wagers': operation({
    text: 'every unsettled wager goes back to its owner',
    run(game) {
      for (const id of sheetIds(game.state.characters)) giveBack(game, id);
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
      const source = phrase('{name} assists', { name: game.character().name });
      game.changeRoll({ source: render(source), phrase: source, die, face });
      const details = { helper: game.subject, roller: roll.actor, move: roll.move, helped };
      game.report('caught-up', "{helper.name} shares in whatever comes of {roller.name}'s move.", details);
      return helped;
    },
  }),
};
