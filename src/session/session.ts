import { oneOf } from '../core/checks.js';
import { conform } from '../core/conform.js';
import type { Kind, State } from '../core/sheets.js';
import { createRng, type Rng } from '../dice/rng.js';
import type { GameEvent } from '../engine/events.js';
import type { Edits } from '../engine/fields.js';
import type { Pending } from '../engine/pending.js';
import type { Game, MoveId, Rules } from '../engine/rules.js';
import { checkState } from '../engine/sheets.js';
import type { Prompt, Reply, Request } from '../engine/turn.js';

/** Where a move's dice come from: the session's seed, or a person who types them in. */
export type DiceSource = 'seed' | 'typed';

/** How a session plays. */
export interface SessionOptions {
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

/** One input, with the faces that the seed rolled for it. */
export interface LogEntry {
  readonly input: Input;
  readonly dice: readonly (readonly number[])[];
}

/** The log, newest entry first. Sessions share their common past, so an input costs the same however long it is. */
export interface Log extends LogEntry {
  readonly before: Log | null;
}

export interface MoveInProgress {
  readonly pending: Pending;
  readonly prompt: Prompt;
  readonly dice: DiceSource;
}

/** All that the next input depends on. */
export interface Position {
  readonly state: State;
  readonly rng: Rng;
  readonly moves: readonly MoveInProgress[];
  /** How many moves have been started. It makes prompt ids unique. */
  readonly started: number;
}

/** What a session knows beyond what it shows. */
export interface Ledger {
  readonly dice: DiceSource;
  readonly undoRolls: boolean;
  readonly position: Position;
  /** Where the log begins. */
  readonly origin: Position;
  readonly log: Log | null;
  /** The session before the last decision, or why undo stops here. */
  readonly past: Session | 'start' | 'roll' | 'rules';
  /** The session that undo left. */
  readonly future: Session | null;
}

/** A game in play that rolls its own dice and keeps a log. It never changes: `play` returns the next one. */
export interface Session<G extends Game = Game> {
  readonly rules: Rules<G>;
  readonly state: State<G>;
  /** The open question of each move in progress, oldest first. */
  readonly prompts: readonly Prompt[];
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
  const position = { state, rng: createRng(options?.seed), moves: [], started: 0 };
  const dice = diceSource(options.dice ?? 'seed');
  const undoRolls = conform({ type: 'flag' }, options.undoRolls ?? false, ['undoRolls']) as boolean;
  return sessionOf(rules, { dice, undoRolls, position, origin: position, log: null, past: 'start', future: null }, []);
}

export function sessionOf<G extends Game>(rules: Rules<G>, ledger: Ledger, events: readonly GameEvent[]): Session<G> {
  const { state, moves } = ledger.position;
  return { rules, state, prompts: moves.map((move) => move.prompt), events, ledger };
}

export function ledgerOf(session: Session): Ledger {
  return session.ledger as Ledger;
}

export function diceSource(value: unknown): DiceSource {
  return oneOf(value, ['seed', 'typed'], 'option', ['dice']);
}
