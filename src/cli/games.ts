import type { AnyRules, State } from '../index.js';

/** A game's rules, with a crew to play it. */
export interface Playable {
  readonly rules: AnyRules;
  sampleGame?(): State;
}

/** The four games by id. Each is loaded only when it is asked for. */
export const GAMES: Readonly<Record<string, () => Promise<Playable>>> = {
  'impulse-drive': () =>
    import('../games/impulse-drive/index.js').then((game) => ({ ...game, rules: game.impulseDrive })),
  starforge: () => import('../games/starforge/index.js').then((game) => ({ ...game, rules: game.starforge })),
  starscape: () => import('../games/starscape/index.js').then((game) => ({ ...game, rules: game.starscape })),
  'fallen-cities': () =>
    import('../games/fallen-cities/index.js').then((game) => ({ ...game, rules: game.fallenCities })),
};
