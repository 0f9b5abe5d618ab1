import type { Path } from '../../core/errors.js';
import type { Value } from '../../core/json.js';
import type { State } from '../../core/sheets.js';
import type { AnyRules } from '../../engine/rules.js';
import { check } from '../shape/check.js';
import { readPending } from './load-pending.js';
import { readState } from './load-state.js';
import { Report, readHeader, readJson } from './report.js';
import { type PausedMove, type Position, type Save, type StoredPosition, unabridged } from './save-format.js';
import { saveSchema } from './save-schema.js';

/** Parses a save, and checks its shape. */
export function readSave<Entry>(report: Report, rules: AnyRules, text: unknown): Save<Entry> | undefined {
  const json = readJson(report, text, 'save');
  const save = report.clean ? readHeader(report, rules, json, 'save', []) : undefined;
  if (!save) return undefined;
  report.add(check(saveSchema, save).issues);
  // Parsed JSON is the caller's, who may go on to change it.
  if (report.clean) return (typeof text === 'string' ? save : JSON.parse(JSON.stringify(save))) as Save<Entry>;
  // The state matters most, so its faults are reported with the others.
  if (save.state !== undefined) readState(report, rules, save.state, ['state']);
  return undefined;
}

export function readMoves(
  report: Report,
  rules: AnyRules,
  { moves, started }: StoredPosition,
  path: Path,
): PausedMove[] {
  const serials = new Set<number>();
  return moves.flatMap((move, index) => {
    const at = [...path, 'moves', index, 'pending'];
    const pending = readPending(report, rules, move.pending, at);
    if (!pending) return [];
    const serial = Number.parseInt(pending.id, 10);
    if (!(serial >= 1 && serial <= started) || serials.has(serial)) {
      report.fault('bad-id', [...at, 'id'], `A move's id must begin with a number of its own, from 1 to ${started}.`);
    }
    serials.add(serial);
    return [{ ...move, serial, pending }];
  });
}

/** A position from a save's history, if it fits the rules as they are now. One that does not is no fault of the save. */
export function fittingPosition(rules: AnyRules, stored: StoredPosition): Position | undefined {
  const report = new Report();
  const state = readState(report, rules, stored.state, []) as State;
  const { rng, started, hidden } = stored;
  const moves = readMoves(report, rules, stored, []);
  return report.clean ? { state, rng, started, moves, hidden } : undefined;
}

/** The positions of one of the history's lists, up to the first that does not fit. */
export function fittingPositions(rules: AnyRules, list: readonly StoredPosition[], present: unknown): Position[] {
  const positions: Position[] = [];
  let state = present as Value;
  for (const stored of list) {
    state = unabridged(stored.state as Value, state);
    const position = fittingPosition(rules, { ...stored, state });
    if (!position) break;
    positions.push(position);
  }
  return positions;
}
