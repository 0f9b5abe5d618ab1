import type { Game } from '../format/game.js';
import type { Session } from './session.js';

/** What players may see of a session, as plain JSON. */
export type PlayerView<G extends Game = Game> = Pick<Session<G>, 'state' | 'prompts' | 'events'>;

/** The part of a session that a host can send to players. It holds no seed and no dice stream. */
export function playerView<G extends Game>({ state, prompts, events }: Session<G>): PlayerView<G> {
  return { state, prompts, events };
}
