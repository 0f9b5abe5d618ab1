import { describeEvent, type Input, play, type Session } from '../../index.js';
import { sure } from '../command.js';
import type { Terminal } from '../terminal.js';

/** Everything about one sitting at the terminal. Only the session is saved. */
export interface Seat {
  readonly terminal: Terminal;
  /** The packs in play, which a save remembers. */
  readonly packFiles: readonly string[];
  session: Session;
  /** Who makes the next move. */
  actor: string;
  /** The file that every change is saved to, once there is one. */
  file?: string;
  /** The session as it was last saved, or as the sitting began. */
  saved: Session;
  isOver?: boolean;
}

/** Plays an input and prints what it did. One that is refused throws, and changes nothing. */
export function submit(seat: Seat, input: Input): void {
  seat.session = sure(play(seat.session, input));
  const { rules, state, events } = seat.session;
  for (const event of events) {
    const line = describeEvent(rules, state, event);
    seat.terminal.print(event.type === 'move' ? line : `  ${line}`, event.type === 'roll' ? 'strong' : undefined);
  }
}
