import { whole } from '../core/checks.js';
import { copy } from '../core/json.js';
import type { State } from '../core/sheets.js';
import { ledgerOf } from './ledger.js';
import { checkSeat, type Seat } from './seat.js';
import { Secrets } from './secrets.js';
import type { LogEntry, Session } from './session.js';

/** Which of the log's entries to read, and for whom. */
export interface LogOptions {
  /** Only this many of the latest. */
  readonly last?: number | undefined;
  /** Only what this seat may see. */
  readonly seat?: Seat | undefined;
}

/** An entry as a seat sees it. Another's `input` may hold a secret, so a player gets at most its `move` and `actor`. */
export type SeatLogEntry = Pick<LogEntry, 'events' | 'serial' | 'packs' | 'input'>;

/** Lists what has been done, oldest first, less what was undone. The entries are copies. */
export function readLog(session: Session, options?: LogOptions & { readonly seat?: undefined }): LogEntry[];
export function readLog(session: Session, options: LogOptions): SeatLogEntry[];
export function readLog(session: Session, { last, seat }: LogOptions = {}): SeatLogEntry[] {
  const count = last === undefined ? Infinity : whole(last, 'last');
  const secrets = secretsFrom(session, seat);
  const entries: SeatLogEntry[] = [];
  for (let { log } = ledgerOf(session); log && entries.length < count; log = log.before) {
    const entry = secrets ? visibleEntry(log.entry, secrets, seat?.id) : log.entry;
    if (entry) entries.push(entry);
  }
  return copy(entries.reverse());
}

/** The state that goes with a seat's log. */
export function stateSeenBy(session: Session, seat: Seat | undefined): State {
  return secretsFrom(session, seat)?.visibleState() ?? session.state;
}

function secretsFrom(session: Session, given: Seat | undefined): Secrets | undefined {
  const ledger = ledgerOf(session);
  const seat = given === undefined ? undefined : checkSeat(given);
  return seat && !seat.gm ? new Secrets(session.rules, ledger, seat) : undefined;
}

function visibleEntry(entry: LogEntry, secrets: Secrets, seat: string | undefined): SeatLogEntry | undefined {
  const { input, serial, packs } = entry;
  const events = secrets.visibleEvents(entry.events);
  if (entry.seat === seat) return { input, serial, events };
  if (!(events.length || packs)) return undefined;
  const [first] = events;
  const isRequest = input && 'move' in input && first?.type === 'move' && !first.depth;
  return { input: isRequest ? { move: first.move, actor: first.actor } : undefined, serial, packs, events };
}
