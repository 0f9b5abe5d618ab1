import { isList, own, type Value, type Values } from '../core/json.js';
import type { State } from '../core/sheets.js';
import type { GameEvent, RollEvent } from '../engine/events.js';
import type { AnyRules } from '../engine/rules.js';
import { kindOf, sheetOf, withSheet } from '../engine/sheets/sheets.js';
import { type Draft, draftOf, positionOf, type Script } from './draft.js';
import { withoutSheets } from './hidden.js';
import { applyInput } from './inputs.js';
import {
  appended,
  type Ledger,
  type Log,
  MAX_UNDO,
  type Moment,
  NONE,
  packsOf,
  SNAPSHOT_GAP,
  type Snapshot,
} from './ledger.js';
import type { Input, LogEntry } from './session.js';

// Writing the log, and playing its entries again: for an overrule, a replay, or a log that is cut short.

export type InputEntry = Extract<LogEntry, { input: Input }>;

export function entryOf({ dice, events, undone, seat }: Draft, input: Input, serial: number | null): InputEntry {
  const entry = { input, serial, dice, events };
  return undone || seat !== undefined
    ? { ...entry, ...(undone > 0 && { undone }), ...(seat !== undefined && { seat }) }
    : entry;
}

/** The ledger once a draft has been logged. */
export function advanced(ledger: Ledger, draft: Draft, entry: LogEntry): Ledger {
  const { settings, origin, log, undone, revision } = ledger;
  const position = positionOf(draft);
  const isDue = (log?.gap ?? 0) >= SNAPSHOT_GAP - 1;
  return {
    settings,
    position,
    events: entry.events,
    origin,
    log: appended(log, entry, isDue ? { position, packs: packsOf(draft.rules) } : undefined),
    // Typed faces give nothing away, and a slip in typing them should be easy to take back.
    past: entry.dice.length && !settings.undoRolls ? NONE : remembered(ledger),
    future: NONE,
    undone,
    revision: revision + 1,
  };
}

/** What undo can go back to, once this ledger has been left behind. */
export function remembered({ position, log, past }: Ledger): Moment[] {
  const moment: Moment = { position, log };
  return past.length ? [moment].concat(past.slice(0, MAX_UNDO - 1)) : [moment];
}

/** Plays a logged input again. An overrule has already rewritten the entries before it, so it has nothing left to do. */
export function playAgain(rules: AnyRules, ledger: Ledger, entry: InputEntry, script: Script): Ledger {
  const { input, serial, undone = 0, seat } = entry;
  const draft = { ...draftOf(rules, ledger.position, undone), seat, script };
  if ('overrule' in input) return advanced(ledger, draft, entry);
  applyInput(draft, input, ledger.settings.dice);
  return advanced(ledger, draft, entryOf(draft, input, serial));
}

/** Gives an entry the faces that it had, wherever they still fit. The stream moves on as it did then. */
export function scriptOf({ serial, dice, events }: InputEntry): Script {
  const [faces, rolls] = [[...dice], rollsIn(events)];
  return {
    serial,
    nextRoll: () => rolls.shift(),
    faces(sides, draw) {
      const [logged, drawn] = [faces.shift(), draw()];
      return logged && fits(logged, sides) ? logged : drawn;
    },
  };
}

export function fits(faces: readonly number[], sides: readonly number[]): boolean {
  return faces.length === sides.length && faces.every((face, index) => face <= (sides[index] as number));
}

export function rollsIn(events: readonly GameEvent[]): RollEvent[] {
  return events.filter((event) => event.type === 'roll');
}

/** The last snapshot in a log, and the part of the log that leads to it. */
export function lastSnapshot(log: Log | null, origin: Snapshot): { snapshot: Snapshot; log: Log | null } {
  let node = log;
  while (node && !node.snapshot) node = node.before;
  return { snapshot: node?.snapshot ?? origin, log: node };
}

/** The state that these events lead to. It needs no rules, so it holds for a log of any age. */
export function afterEvents(start: State, events: readonly GameEvent[]): State {
  let state = start;
  for (const event of events) {
    if (event.type === 'removed') state = withoutSheets(state, [event.id]);
    else if (event.type === 'added') state = withSheet(state, event.kind, event.id, event.sheet);
    else if (event.type === 'change') {
      const { id, field, to } = event;
      const kind = kindOf(state, id);
      if (kind) state = withSheet(state, kind, id, { ...sheetOf(state, kind, id), [field]: to });
    }
  }
  return state;
}

/** Whether a value has all that the log says it should. A later release may have given any record more members. */
export function bearsOut(value: Value | undefined, logged: Value): boolean {
  if (value === logged) return true;
  if (!(typeof value === 'object' && value && typeof logged === 'object' && logged)) return false;
  if (isList(logged) && (value as Value[]).length !== logged.length) return false;
  return Object.entries(logged).every(([key, member]) => bearsOut(own(value as Values, key), member));
}
