import { type AnyRules, newGame, type State } from 'starmoves';
import { base2d6 } from 'starmoves/homebrew';
import { rockstorm } from 'starmoves/starforge';
import { loadGames } from '../../src/games/index.js';

/** A way to begin a game. */
export interface Opening {
  readonly name: string;
  state(): State;
}

export interface Listing {
  readonly rules: AnyRules;
  /** What to call it, if not what its rules do. */
  readonly name?: string;
  /** The first is where a first visit starts. */
  readonly openings: readonly [Opening, ...Opening[]];
}

const sample = (state: () => State): Opening => ({ name: 'The sample crew', state });
const empty = (rules: AnyRules): Opening => ({ name: 'An empty table', state: () => newGame(rules) });

/** Openings that a game has besides its sample crew. */
const SCENARIOS: Readonly<Record<string, Opening[]>> = {
  starforge: [{ name: 'Encounter at Rockstorm', state: rockstorm }],
};

export const GAMES: readonly Listing[] = [
  ...(await loadGames()).map(
    ({ rules, sampleGame }): Listing => ({
      rules,
      openings: [sample(sampleGame), ...(SCENARIOS[rules.id] ?? []), empty(rules)],
    }),
  ),
  { rules: base2d6, name: 'Your own 2d6 game', openings: [empty(base2d6)] },
];

/** The game with this id, or else the first. */
export function listingOf(id: unknown): Listing {
  return GAMES.find(({ rules }) => rules.id === id) ?? (GAMES[0] as Listing);
}
