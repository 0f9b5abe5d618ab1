import { phrase } from '../../../core/phrase.js';
import { DEMANDS } from '../moves/parts.js';
import { hasPlan, MIN_TEAM } from '../reducers/teamwork.js';
import { follow, operation, type StarscapeContext } from './define.js';

const id = { type: 'text' } as const;
const ids = { type: 'list', of: id } as const;
const wager = { type: 'number', min: 0 } as const;
/** An outcome and the crewmate that it is wanted of: `apologize|bram`. */
const demand = { type: 'text', optional: true } as const;
const both = ['$actor', '$target'];

function isCrewmate(game: StarscapeContext, other: string): boolean {
  return (game.get('allies') as string[]).includes(other);
}

/** The free outcome and each further one is met or it is not. */
function unmet(met: readonly string[], extra: readonly string[]): number {
  return 1 + extra.length - met.length;
}

/** What comes of the moves that crewmates make on one another. */
export const crewOperations = {
  'settle-confrontation': operation({
    text: 'take back the wager on each further outcome that was met, and lose the rest; you both clear a Condition for each outcome met, and mark a Condition and XP for each that was not, or if all were met gain 1 Trust',
    params: { met: ids, extra: ids },
    run(game, { met, extra }) {
      const won = extra.filter((outcome) => met.includes(outcome)).length;
      const refused = unmet(met, extra);
      follow(game, [
        { 'return-wager': won },
        { 'lose-wager': extra.length - won },
        { 'clear-condition': met.length, on: both },
        { 'mark-condition': refused, on: both },
        { gain: refused ? { xp: refused } : { trust: 1 }, on: both },
      ]);
    },
  }),
  'count-the-vote': operation({
    text: 'if they follow, take back your wager, gain 1 Trust, and everyone clears a Condition; if not, lose it, mark a Condition, and everyone marks XP',
    params: { followed: { type: 'flag' }, wager, voters: ids },
    run(game, { followed }) {
      follow(
        game,
        followed
          ? [
              { 'return-wager': '$wager' },
              { gain: { trust: 1 } },
              { 'clear-condition': 1 },
              { 'clear-condition': 1, on: '$voters' },
            ]
          : [
              { 'lose-wager': '$wager' },
              { 'mark-condition': 1 },
              { gain: { xp: 1 } },
              { gain: { xp: 1 }, on: '$voters' },
            ],
      );
    },
  }),
  attack: operation({
    text: 'burn 1 Trust if you attack a crewmate',
    params: { opponent: id },
    run(game, { opponent }) {
      if (isCrewmate(game, opponent)) follow(game, { 'burn-trust': 1 });
    },
  }),
};

export const crewQueries = {
  unmet: operation({
    text: 'the number of outcomes not met',
    params: { met: ids, extra: ids },
    run: (_game, { met, extra }) => unmet(met, extra),
  }),
  demands: operation({
    text: 'each outcome, of each crewmate',
    run: (game) =>
      (game.get('allies') as string[]).flatMap((ally) =>
        DEMANDS.map(({ id, label }) => ({
          id: `${id}|${ally}`,
          label: phrase('{name}: {outcome}', { name: game.character(ally).name, outcome: phrase(label) }),
        })),
      ),
  }),
  'demanded-of': operation({
    text: 'the crewmate whom you confront',
    params: { demand },
    run: (_game, { demand }) => demand?.slice(demand.indexOf('|') + 1),
  }),
  'outcome-demanded': operation({
    text: 'the outcome that you want most',
    params: { demand },
    run: (_game, { demand }) => demand?.split('|')[0],
  }),
  'costs-a-wager': operation({
    text: 'whether it is not your free outcome',
    params: { outcome: id },
    run: (game, { outcome }) => game.get('free') !== outcome,
  }),
  demanded: operation({
    text: 'whether you asked for it',
    params: { outcome: id },
    run: (game, { outcome }) => [game.get('free'), game.get('extra')].flat().includes(outcome),
  }),
  'may-attack': operation({
    text: 'whether they are no crewmate, or you have Trust to burn',
    params: { opponent: id },
    run: (game, { opponent }) => game.character().trust > 0 || !isCrewmate(game, opponent),
  }),
  'may-assist': operation({
    text: "whether you hold Trust, and a crewmate's total is below 10",
    run(game) {
      const roll = game.character().trust ? game.roll : null;
      return roll?.total !== undefined && roll.total < 10 && roll.actor !== game.subject && game.canAct(roll.actor);
    },
  }),
  'teamwork-open': operation({
    text: 'whether they follow you, three or more are here, and no plan is under way',
    params: { followed: { type: 'flag', default: false } },
    run: (game, { followed }) =>
      followed && !hasPlan(game.state.crew) && (game.get('everyone') as string[]).length >= MIN_TEAM,
  }),
};
