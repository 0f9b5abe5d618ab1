import { readPending } from '../check/stored/load-pending.js';
import { readState } from '../check/stored/load-state.js';
import type { Reader } from '../check/stored/reader.js';
import type { History, Save, StoredPosition } from '../check/stored/save-schema.js';
import type { Path } from '../core/errors.js';
import { copy, type Value } from '../core/json.js';
import type { State } from '../core/sheets.js';
import type { AnyRules } from '../engine/rules.js';
import { type Ledger, type Log, type Position, packNames } from './ledger.js';
import { unabridged } from './save.js';

/** Checks a position's state, unless one is given, and its paused moves. */
export function readPosition(
  reader: Reader,
  rules: AnyRules,
  stored: StoredPosition,
  path: Path,
  state = readState(reader, rules, stored.state, [...path, 'state']),
): Position | undefined {
  const { rng, started } = stored;
  const serials = new Set<number>();
  const moves = stored.moves.flatMap(({ pending: json, dice }, index) => {
    const at = [...path, 'moves', index, 'pending'];
    const pending = readPending(reader, rules, json, at);
    if (!pending) return [];
    const serial = Number.parseInt(pending.id, 10);
    if (!(serial >= 1 && serial <= started) || serials.has(serial)) {
      reader.fault('bad-id', [...at, 'id'], `A move's id must begin with a number of its own, from 1 to ${started}.`);
    }
    serials.add(serial);
    return [{ serial, pending, dice }];
  });
  return state && { state, rng: copy(rng), started, moves };
}

/** Reads the log and the positions for undo and redo. What it returns is sound only if the reader is still clean. */
export function readHistory(
  reader: Reader,
  rules: AnyRules,
  save: Save,
  history: History,
  samePacks: boolean,
): Pick<Ledger, 'origin' | 'log' | 'past' | 'future'> {
  const readAll = (list: 'past' | 'future') => {
    let previous = save.state as Value;
    // Undo stops where the packs change, and what lies beyond was not written for these.
    return (samePacks ? history[list] : []).map((stored, index) => {
      previous = unabridged(stored.state as Value, previous);
      return readPosition(reader, rules, { ...stored, state: previous }, ['history', list, index]) as Position;
    });
  };
  // Sheets from before a change of packs need not fit these rules. A replay checks them against the rules of their day.
  const isOlder = packNames(history.origin.packs) !== packNames(rules.packs);
  const asStored = isOlder ? copy(history.origin.state as State) : undefined;
  const position = readPosition(reader, rules, history.origin, ['history', 'origin'], asStored) as Position;
  const undoable = history.log.length - 1 - history.log.map((entry) => !entry.input).lastIndexOf(true);
  if (history.past.length > undoable) {
    reader.fault('too-long', ['history', 'past'], 'There is more to undo than the log holds. Empty `past`.');
  }
  let log: Log | null = null;
  for (const entry of history.log) log = { entry: copy(entry), before: log };
  const future = readAll('future');
  return {
    origin: { position, packs: copy(history.origin.packs) },
    log,
    past: readAll('past'),
    future: history.future
      .slice(0, future.length)
      .map(({ entry }, at) => ({ entry: copy(entry), position: future[at] as Position })),
  };
}
