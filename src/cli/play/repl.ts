import { describeEvent, type Input, play, type Session } from '../../index.js';
import { unwrap } from '../command.js';
import type { Terminal } from '../terminal.js';

/** The state of the loop that reads and plays typed lines. Only the session is saved. */
export interface Repl {
  readonly terminal: Terminal;
  /** The packs in play, which a save remembers. */
  readonly packFiles: readonly string[];
  session: Session;
  /** Who makes the next move. */
  actor: string;
  /** The file that every change is saved to, once there is one. */
  file?: string;
  /** What the file held when this process last read or wrote it. */
  bytes?: Buffer;
  /** The session as it was last saved, or as play began. */
  saved: Session;
  isOver?: boolean;
}

/** Plays an input and prints what it did. One that is refused throws, and changes nothing. */
export function submit(repl: Repl, input: Input): void {
  repl.session = unwrap(play(repl.session, input));
  const { rules, state, events } = repl.session;
  for (const event of events) {
    const line = describeEvent(rules, state, event);
    repl.terminal.print(event.type === 'move' ? line : `  ${line}`, event.type === 'roll' ? 'strong' : undefined);
  }
}
