import { type AnyRules, newGame, type State } from 'starmoves';
import { fallenCities, sampleGame as fallenCitiesSample } from 'starmoves/fallen-cities';
import { base2d6 } from 'starmoves/homebrew';
import { impulseDrive, sampleGame as impulseDriveSample } from 'starmoves/impulse-drive';
import { rockstorm, starforge, sampleGame as starforgeSample } from 'starmoves/starforge';
import { starscape, sampleGame as starscapeSample } from 'starmoves/starscape';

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

/** The only place that names a game. */
export const GAMES: readonly [Listing, ...Listing[]] = [
  { rules: impulseDrive, openings: [sample(impulseDriveSample), empty(impulseDrive)] },
  {
    rules: starforge,
    openings: [sample(starforgeSample), { name: 'Encounter at Rockstorm', state: rockstorm }, empty(starforge)],
  },
  { rules: starscape, openings: [sample(starscapeSample), empty(starscape)] },
  { rules: fallenCities, openings: [sample(fallenCitiesSample), empty(fallenCities)] },
  { rules: base2d6, name: 'Your own 2d6 game', openings: [empty(base2d6)] },
];

/** The game with this id, or else the first. */
export function listingOf(id: unknown): Listing {
  return GAMES.find(({ rules }) => rules.id === id) ?? GAMES[0];
}
