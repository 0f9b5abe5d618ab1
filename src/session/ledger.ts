import { refuse } from '../core/errors.js';
import type { State } from '../core/sheets.js';
import type { Rng } from '../dice/rng.js';
import type { GameEvent } from '../engine/events.js';
import type { Frame, Pending } from '../engine/pending.js';
import type { AnyRules, Rules } from '../engine/rules.js';
import type { Game } from '../format/game.js';
import type { Prompt } from '../engine/turn.js';
import type { LogEntry } from './log.js';
import type { DiceSource, Session } from './session.js';

/** How many decisions undo can take back. */
export const MAX_UNDO = 50;

/** Most of a session's lists are empty most of the time, and can all be this one. */
export const NONE: readonly never[] = Object.freeze([]);

/** Packs as a save or a log names them. */
export type Packs = readonly { readonly id: string; readonly version?: string }[];

export interface PausedMove {
  /** Its number among the session's moves, which its id begins with. */
  readonly serial: number;
  readonly pending: Pending;
  readonly dice: DiceSource;
}

export interface MoveInProgress extends PausedMove {
  readonly prompt: Prompt;
}

/** All that the next input depends on. Prompts follow from the rest, so a save leaves them out. */
export interface Position<Move extends PausedMove = PausedMove> {
  readonly state: State;
  readonly rng: Rng;
  readonly moves: readonly Move[];
  /** How many moves have been started. It makes prompt ids unique. */
  readonly started: number;
}

/** The log, newest entry first. Sessions share their common past, so an input costs the same however long it is. */
export interface Log {
  readonly entry: LogEntry;
  readonly before: Log | null;
}

export interface Settings {
  readonly dice: DiceSource;
  readonly undoRolls: boolean;
}

/** What a session knows beyond what it shows. */
export interface Ledger {
  readonly settings: Settings;
  readonly position: Position<MoveInProgress>;
  /** Where the log begins, and with which packs. */
  readonly origin: { readonly position: Position; readonly packs: Packs };
  readonly log: Log | null;
  /** The position before each of the last few entries of the log, newest first. */
  readonly past: readonly Position[];
  /** What undo took back, next first: each entry, with the position that it led to. */
  readonly future: readonly { readonly entry: LogEntry; readonly position: Position }[];
  /** How many inputs have ever been undone and not redone. It goes into new prompt ids, so that none is used twice. */
  readonly undone: number;
  readonly revision: number;
}

export function freshLedger(settings: Settings, position: Ledger['position'], packs: Packs): Ledger {
  return { settings, position, origin: { position, packs }, log: null, past: [], future: [], undone: 0, revision: 0 };
}

export function sessionOf<G extends Game>(rules: Rules<G>, ledger: Ledger, events: readonly GameEvent[]): Session<G> {
  const { state, moves } = ledger.position;
  const { revision } = ledger;
  if (!moves.length) return { rules, state, revision, prompts: NONE, pending: NONE, events, ledger };
  const prompts = moves.map((move) => move.prompt);
  return { rules, state, revision, prompts, pending: moves.map((move) => move.pending), events, ledger };
}

export function ledgerOf(session: Session): Ledger {
  return (
    (session?.ledger as Ledger | undefined) ??
    refuse('bad-session', 'This is not a session. Pass one from createSession, or the `value` of a result.', [
      'session',
    ])
  );
}

/** The frame of the move that was started. */
export function rootOf({ pending }: PausedMove): Frame {
  return pending.frames[0] as Frame;
}

export function packsOf(rules: AnyRules): Packs {
  return rules.packs.map(({ id, version }) => (version === undefined ? { id } : { id, version }));
}

export function packNames(packs: Packs): string {
  return packs.map(({ id, version }) => (version ? `${id} ${version}` : id)).join(', ') || 'none';
}
