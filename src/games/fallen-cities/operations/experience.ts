import { whole } from '../../../core/checks.js';
import { idsOf, own, type Values } from '../../../core/json.js';
import { phrase } from '../../../core/phrase.js';
import { sheetIds } from '../../../core/sheets.js';
import { signed } from '../../../core/text.js';
import { commonOperations } from '../../../engine/common/operations.js';
import type { Context, Operation, TypedOperation } from '../../../engine/context.js';
import { changeHx, closestTo, highlightTraits, hxWith, markXp, TRAITS } from '../reducers/experience.js';
import { gainRift, mutationsFrom } from '../reducers/rift.js';
import { findSalvage, sufferStress } from '../reducers/tags.js';
import type { Character, FallenCitiesSheets } from '../state.js';
import { type FallenCitiesContext, follow, operation, optionalText, text } from './define.js';

const trait = { type: 'text', options: TRAITS } as const;

/** Stores a sheet that may have marked XP. The count starts again with each advancement, so its change alone would mislead. */
function storeXp(game: FallenCitiesContext, after: Character): void {
  const earned = after.advancements - game.character().advancements;
  game.setCharacter(after);
  if (!earned) return;
  game.report(
    'advancement-earned',
    earned === 1
      ? '{subject.name} earns an advancement, and starts again from {xp} XP.'
      : '{subject.name} earns {earned} advancements, and starts again from {xp} XP.',
    { earned, xp: after.xp },
  );
}

/** The tracks whose gains have a rule of their own. */
const GAINS: Readonly<Record<string, (game: FallenCitiesContext, amount: number) => void>> = {
  xp: (game, amount) => storeXp(game, markXp(game.character(), amount, game.rules)),
  stress(game, amount) {
    const before = game.character();
    game.setCharacter(sufferStress(before, amount, game.rules));
    if (game.character().stress < before.stress + amount)
      game.report('kept-cool', '{subject.name} is Cool, and the extra box takes 1 Stress.');
  },
  salvage: (game, amount) => game.setCharacter(findSalvage(game.character(), amount, game.rules)),
  rift(game, amount) {
    follow(game, { each: mutationsFrom(game.character(), amount), do: { move: 'mutate' } });
    game.setCharacter(gainRift(game.character(), amount));
  },
};

const plainGain = commonOperations.gain as Operation;

/** Takes the place of the common `gain`, so that no pack's move can slip past those rules. */
const gain: TypedOperation<FallenCitiesSheets, { readonly fields: 'amounts' }> = {
  ...plainGain,
  run(game, { value }) {
    for (const field of idsOf(value as Values)) {
      const amount = (value as Values)[field] ?? null;
      const rule = game.kindOf(game.subject) === 'character' && own(GAINS, field);
      if (rule) rule(game as unknown as FallenCitiesContext, whole(amount, field));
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
      for (const id of sheetIds(game.state.characters)) game.setCharacter(highlightTraits(game.character(id)), id);
    },
  }),
  'change-hx': operation({
    text: 'change your Hx with {mate} by {amount}',
    params: { amount: { type: 'number' }, mate: text },
    run(game, { amount, mate }) {
      const before = game.character();
      const values = { name: before.name, mate: game.character(mate).name };
      const after = changeHx(before, mate, amount, game.rules);
      const hx = hxWith(after, mate);
      const isReset = hx !== hxWith(before, mate) + amount;
      game.setCharacter({ ...before, hx: after.hx });
      const line = phrase(
        isReset ? "{name}'s Hx with {mate} resets, and is now {hx}." : "{name}'s Hx with {mate} is now {hx}.",
        { ...values, hx: signed(hx) },
      );
      game.report('hx-changed', line, { mate, hx });
      storeXp(game, after);
    },
  }),
  'bonus-or-xp': operation({
    text: 'take 1 XP or the bonus effect: {bonus}',
    params: { bonus: text, effect: { ...optionalText, from: 'moves' } },
    run(game, { effect }) {
      follow(game, {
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
      });
    },
  }),
};

export const experienceQueries = {
  closest: operation({
    text: 'those you have the highest Hx with',
    run: (game) => closestTo(game.character(), game.get('allies') as string[]),
  }),
  'team-mates': operation({
    text: 'your team mates, present or not',
    run: (game) => sheetIds(game.state.characters).filter((id) => id !== game.subject && !game.character(id).retired),
  }),
};
