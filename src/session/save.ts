import { isTooDeep, MAX_NESTING } from '../check/stored/reader.js';
import type { StoredPosition } from '../check/stored/save-schema.js';
import { conform } from '../core/conform.js';
import { refuse } from '../core/errors.js';
import { isRecord, isSame, own, type Value, type Values } from '../core/json.js';
import { FORMAT } from '../engine/pending.js';
import { CREW, PARTS } from '../engine/sheets/sheets.js';
import { type Ledger, ledgerOf, type Position, packsOf } from './ledger.js';
import { readLog } from './log.js';
import type { Session } from './session.js';

/** In a position kept for undo or redo, this stands for a sheet that is as in the position listed before it. */
const UNCHANGED = true;

/** What goes into a save. */
export interface SaveOptions {
  /** With `false`, the log is left out, and with it the journal and undo. */
  readonly log?: boolean;
  /** Any JSON of your own, such as who plays whom. Read it back as `JSON.parse(text).host`. */
  readonly host?: Value;
}

/**
 * Writes a session as JSON text, in the middle of a move or not. A save holds the dice stream, so keep it from the players.
 *
 * @example
 * ```ts
 * import { createSession, loadSession, saveSession } from 'starmoves';
 * import { sampleGame, starforge } from 'starmoves/starforge';
 *
 * const text = saveSession(createSession(starforge, sampleGame(), { seed: 'rockstorm' }));
 * const loaded = loadSession(starforge, text);
 * ```
 */
export function saveSession(session: Session, { log = true, host }: SaveOptions = {}): string {
  const ledger = ledgerOf(session);
  if (isTooDeep(host, MAX_NESTING - 1)) {
    refuse('too-deep', `host holds itself, or would nest the save more than ${MAX_NESTING} levels deep.`, ['host']);
  }
  const header = { format: FORMAT, game: session.rules.id, revision: ledger.revision, packs: packsOf(session.rules) };
  const history = conform({ type: 'flag' }, log, ['log']) ? historyOf(session, ledger) : undefined;
  const undone = ledger.undone || undefined;
  return JSON.stringify({ ...header, ...ledger.settings, ...stored(ledger.position), undone, history, host });
}

function historyOf(session: Session, { origin, position, past, future }: Ledger): object {
  const abridged = (positions: readonly Position[]) =>
    positions.map((next, index) => {
      const { state } = positions[index - 1] ?? position;
      return { ...stored(next), state: pairSheets(next.state, state, (a, b) => (isSame(a, b) ? UNCHANGED : a)) };
    });
  const redone = abridged(future.map((step) => step.position));
  return {
    origin: { packs: origin.packs, ...stored(origin.position) },
    past: abridged(past),
    future: future.map(({ entry }, index) => ({ entry, ...redone[index] })),
    log: readLog(session),
  };
}

function stored({ state, rng, started, moves }: Position): StoredPosition {
  return { state, rng, started, moves: moves.map(({ pending, dice }) => ({ pending, dice })) };
}

/** Puts back the sheets that a save left out as unchanged. */
export function unabridged(state: Value, previous: Value): Value {
  return pairSheets(state, previous, (sheet, same) => (sheet === UNCHANGED ? (same ?? sheet) : sheet));
}

/** Replaces each sheet of a state, given its namesake in another. Neither state need have been checked. */
function pairSheets(state: Value, other: Value, change: (sheet: Value, namesake: Value | undefined) => Value): Value {
  if (!(isRecord(state) && isRecord(other))) return state;
  const within = (sheets: Values, namesakes: Value | undefined) =>
    Object.fromEntries(
      Object.entries(sheets).map(([id, sheet]) => [
        id,
        change(sheet, isRecord(namesakes) ? own(namesakes, id) : undefined),
      ]),
    );
  const next = { ...state, [CREW]: change(state[CREW] ?? null, other[CREW]) } as Record<string, Value>;
  for (const part of Object.values(PARTS)) {
    const sheets = state[part];
    if (isRecord(sheets)) next[part] = within(sheets, other[part]);
  }
  return next;
}
