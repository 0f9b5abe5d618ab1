import { isRecord, isSame, own, type Value, type Values } from '../../core/json.js';
import type { State } from '../../core/sheets.js';
import type { Rng } from '../../dice/rng.js';
import type { Hidden } from '../../engine/events.js';
import type { Pending } from '../../engine/pending.js';
import { CREW, PARTS } from '../../engine/sheets/sheets.js';

/** Where a move's dice come from: the session's seed, or a person who types them in. */
export type DiceSource = 'seed' | 'typed';

/** Packs as a save or a log names them. */
export type Packs = readonly { readonly id: string; readonly version?: string }[];

export interface PausedMove {
  /** Its number among the session's moves. A save leaves it out, since the id of `pending` begins with it. */
  readonly serial: number;
  readonly pending: Pending;
  readonly dice: DiceSource;
  /** How many of its rolls have settled. */
  readonly rolls?: number;
  /** The seat that started it. */
  readonly seat?: string;
  readonly secret?: boolean;
}

/** All that a session's next input depends on. Prompts follow from the rest, so a save leaves them out. */
export interface Position<Move = PausedMove, Sheets = State> {
  readonly state: Sheets;
  readonly rng: Rng;
  readonly moves: readonly Move[];
  /** How many moves have been started. It makes prompt ids unique. */
  readonly started: number;
  readonly hidden?: Hidden;
}

/** A position whose state and paused moves have yet to be checked against the rules. */
export type StoredPosition = Position<Omit<PausedMove, 'serial' | 'pending'> & { readonly pending: unknown }, unknown>;

/** A position that undo or redo leads to. Its log is one entry shorter or longer, unless it has a `rewrite`. */
export interface StoredStep<Entry> extends StoredPosition {
  /** For an overrule: how many entries to take off the end of the log, and those to put in their place. */
  readonly rewrite?: { readonly drop: number; readonly add: readonly Entry[] };
}

export interface History<Entry> {
  readonly origin: StoredPosition & { readonly packs: Packs };
  readonly past: readonly StoredStep<Entry>[];
  readonly future: readonly (StoredStep<Entry> & { readonly entry: Entry; readonly seat?: string })[];
  /** Recent positions, each `after` so many entries, from which an overrule plays on. */
  readonly snapshots?: readonly (StoredPosition & { readonly after: number })[];
  readonly log: readonly Entry[];
}

/** What `saveSession` writes. `Entry` is an entry of the log. */
export interface Save<Entry> extends StoredPosition {
  readonly packs: Packs;
  readonly dice: DiceSource;
  readonly undoRolls: boolean;
  readonly undone?: number;
  readonly revision?: number;
  readonly history?: History<Entry>;
}

/** In a list of positions, this stands for a sheet that is as in the position before. The first follows the present. */
const UNCHANGED = true;

export function abridged(state: Value, previous: Value): Value {
  return pairSheets(state, previous, (sheet, namesake) => (isSame(sheet, namesake) ? UNCHANGED : sheet));
}

export function unabridged(state: Value, previous: Value): Value {
  return pairSheets(state, previous, (sheet, namesake) => (sheet === UNCHANGED ? (namesake ?? sheet) : sheet));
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
