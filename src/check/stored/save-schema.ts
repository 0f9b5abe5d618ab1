import * as v from 'valibot';
import { isRecord } from '../../core/json.js';
import { OUTCOMES } from '../../dice/faces.js';
import { isRng, type Rng } from '../../dice/rng.js';
import { MAX_UNDO, type Packs, type Settings } from '../../session/ledger.js';
import type { LogEntry } from '../../session/log.js';
import type { DiceSource } from '../../session/session.js';
import {
  type Entries,
  either,
  flag,
  keyword,
  list,
  object,
  optional,
  record,
  type Schema,
  wholeNumber,
} from '../shape/parts.js';

/** A position whose state and paused moves have yet to be checked against the rules. */
export interface StoredPosition {
  readonly state: unknown;
  readonly rng: Rng;
  readonly started: number;
  readonly moves: readonly { readonly pending: unknown; readonly dice: DiceSource }[];
}

export interface History {
  readonly origin: StoredPosition & { readonly packs: Packs };
  readonly past: readonly StoredPosition[];
  readonly future: readonly (StoredPosition & { readonly entry: LogEntry })[];
  readonly log: readonly LogEntry[];
}

/** What passes `saveSchema`. */
export interface Save extends Settings, StoredPosition {
  readonly packs: Packs;
  readonly undone?: number;
  readonly revision?: number;
  readonly history?: History;
}

const text = v.string('text');
const number = v.number('a number');
const anything = v.unknown();
const numbers = list(number);
const anObject = v.custom(isRecord, 'an object');
const sheet = v.object({ name: text }, 'a sheet');
/** Events are an open set, and a type may gain keys. */
const holding = (entries: Entries): Schema => v.object(entries, 'an event');

/** What the journal relies on in each type of event. */
const EVENTS: Readonly<Record<string, Entries>> = {
  move: { move: text, actor: text, target: optional(text) },
  roll: {
    move: text,
    actor: text,
    dice: numbers,
    kept: numbers,
    modifiers: list(v.object({ source: text, add: optional(number) }, 'a modifier')),
    changes: list(v.object({ source: text }, 'a change to a roll')),
    challenge: optional(numbers),
    total: number,
    outcome: keyword(...OUTCOMES),
  },
  change: { id: text, field: text, from: anything, to: anything },
  choice: { by: text, key: text, pick: list(text), text, labels: list(text) },
  answer: { by: text, text, value: v.union([text, number], 'text or a number') },
  reaction: { by: text, label: text },
  dice: { actor: text, text, total: number },
  table: { actor: text, table: text, text, total: number },
  'gm-move': { actor: text },
  overflow: { id: text, field: text, lost: number },
  skipped: { move: text, text },
  added: { kind: keyword('character', 'ship', 'foe'), id: text, sheet },
  removed: { name: text },
};
const known = new Map<unknown, Schema>(Object.entries(EVENTS).map(([type, entries]) => [type, holding(entries)]));
const otherEvent = holding({ type: text, text: optional(text) });
const event = either([otherEvent], (input) => (isRecord(input) && known.get(input.type)) || otherEvent);

const source = keyword('seed', 'typed');
const packs = list(v.object({ id: text, version: optional(text) }, 'a pack'));
const outcome = { dice: list(list(wholeNumber(1))), events: list(event), undone: optional(wholeNumber(0)) };
const played = object('a log entry', { input: anObject, serial: v.nullable(wholeNumber(1)), ...outcome });
const rulesChanged = object('a log entry', { packs, ...outcome });
const entry = either([played], (input) => (isRecord(input) && 'packs' in input ? rulesChanged : played));

const position = {
  state: anything,
  rng: v.custom(isRng, 'a dice stream, as createRng makes one'),
  started: wholeNumber(0),
  moves: list(object('a move in progress', { pending: anything, dice: source })),
};

/** As much of a state as the journal relies on. */
const cast = v.object({ characters: record(sheet), ships: record(sheet), foes: record(sheet), crew: sheet }, 'a state');

export const saveSchema = object('a save', {
  format: anything,
  game: anything,
  packs,
  dice: source,
  undoRolls: flag,
  revision: optional(wholeNumber(0)),
  undone: optional(wholeNumber(0)),
  ...position,
  history: optional(
    object('the history', {
      origin: object('a position', { packs, ...position, state: cast }),
      past: list(object('a position', position), MAX_UNDO),
      future: list(object('a position', { entry: played, ...position }), MAX_UNDO),
      log: list(entry),
    }),
  ),
  // For a host's own data, such as the text of its packs.
  host: optional(anything),
});
