import { oneOf } from '../core/checks.js';
import { conform } from '../core/conform.js';
import { copy } from '../core/json.js';
import type { Kind, State } from '../core/sheets.js';
import { createRng } from '../dice/rng.js';
import type { GameEvent } from '../engine/events.js';
import type { Pending } from '../engine/pending.js';
import type { Game, MoveId } from '../format/game.js';
import type { Rules } from '../engine/rules.js';
import type { Edits } from '../engine/sheets/fields.js';
import { checkState } from '../engine/sheets/sheets.js';
import type { Prompt, Reply, Request } from '../engine/turn.js';
import { freshLedger, packsOf, sessionOf } from './ledger.js';

/** Where a move's dice come from: the session's seed, or a person who types them in. */
export type DiceSource = 'seed' | 'typed';

/** How a session plays. */
export interface SessionOptions {
  /** The same seed and the same inputs give the same game. */
  readonly seed: string | number;
  /** Where dice come from, unless a request says otherwise. The seed, if left out. */
  readonly dice?: DiceSource;
  /** Lets undo go back past a roll. The same faces then come again, so the players have seen the next dice. */
  readonly undoRolls?: boolean;
}

/** Anything that a person can do in a session. */
export type Input<G extends Game = Game, M extends MoveId<G> = MoveId<G>> =
  | (Request<G, M> & { readonly dice?: DiceSource })
  | Reply
  /** Has the seed answer a dice prompt. */
  | { readonly roll: true; readonly prompt?: string; readonly by?: string }
  /** Drops the rest of a move in progress. What it has already done stands. */
  | { readonly cancel: true; readonly prompt?: string; readonly by?: string }
  | { readonly edit: string; readonly fields: Edits<G> }
  | { readonly add: string; readonly kind: Exclude<Kind, 'crew'>; readonly fields?: Edits<G> }
  | { readonly remove: string };

/** A game in play that rolls its own dice and keeps a log. It never changes: `play` returns the next one. */
export interface Session<G extends Game = Game> {
  readonly rules: Rules<G>;
  readonly state: State<G>;
  /** Grows with every change, undo included, and is in the save. Write a save only over the revision that you loaded. */
  readonly revision: number;
  /** The open question of each move in progress, oldest first. */
  readonly prompts: readonly Prompt[];
  /** The rest of each of those moves, in the same order, for `rollOdds`. */
  readonly pending: readonly Pending[];
  /** What the last call did. */
  readonly events: readonly GameEvent[];
  /** The session's own records, the dice stream among them. Opaque: store it with `saveSession`, and never send it to players. */
  readonly ledger: unknown;
}

/**
 * Starts a session, which answers dice prompts from a seed.
 *
 * @example
 * ```ts
 * import { createSession, play } from 'starmoves';
 * import { sampleGame, starforge } from 'starmoves/starforge';
 *
 * const session = createSession(starforge, sampleGame(), { seed: 'rockstorm' });
 * const result = play(session, { move: 'face-danger', actor: 'kira', args: { stat: 'edge' } });
 * ```
 */
export function createSession<G extends Game>(
  rules: Rules<G>,
  state: State<NoInfer<G>>,
  options: SessionOptions,
): Session<G> {
  checkState(rules, state);
  // Copied, since the session keeps it for good, and the host's may be a draft or be changed later.
  const position = { state: copy(state), rng: createRng(options?.seed), moves: [], started: 0 };
  for (const key in options) oneOf(key, ['seed', 'dice', 'undoRolls'], 'option', [key]);
  const dice = diceSource(options.dice ?? 'seed');
  const undoRolls = conform({ type: 'flag' }, options.undoRolls ?? false, ['undoRolls']) as boolean;
  return sessionOf(rules, freshLedger({ dice, undoRolls }, position, packsOf(rules)), []);
}

export function diceSource(value: unknown): DiceSource {
  return oneOf(value, ['seed', 'typed'], 'option', ['dice']);
}
