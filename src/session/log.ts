import { whole } from '../core/checks.js';
import type { GameEvent } from '../engine/events.js';
import { ledgerOf } from './ledger.js';
import type { Input, Session } from './session.js';

/** One thing that was done in a session, and what came of it: an `input`, or a change of rules to these `packs`. */
export type LogEntry = {
  /** The faces that the seed rolled, one list for each roll. Typed faces are in the `input`. */
  readonly dice: readonly (readonly number[])[];
  readonly events: readonly GameEvent[];
  /** How many inputs had been undone and not redone by then, if any had. */
  readonly undone?: number;
} & (
  | {
      readonly input: Input;
      /** Which of the session's moves it was for, counting from 1. It is `null` for an edit. */
      readonly serial: number | null;
      readonly packs?: undefined;
    }
  | {
      readonly packs: readonly { readonly id: string; readonly version?: string }[];
      readonly input?: undefined;
      readonly serial?: undefined;
    }
);

/** Lists what has been done, oldest first, less what was undone. With `last`, only that many of the latest entries. */
export function readLog(session: Session, { last }: { readonly last?: number } = {}): LogEntry[] {
  const count = last === undefined ? Infinity : whole(last, 'last');
  const entries: LogEntry[] = [];
  for (let { log } = ledgerOf(session); log && entries.length < count; log = log.before) entries.push(log.entry);
  return entries.reverse();
}
