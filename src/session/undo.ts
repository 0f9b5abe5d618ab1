import { attempt, type Result, refuse } from '../core/errors.js';
import type { Game } from '../format/game.js';
import { type Ledger, ledgerOf, MAX_UNDO, sessionOf } from './ledger.js';
import type { Session } from './session.js';
import { positionOf, reopen } from './table.js';

/** Takes back the last decision, with all that followed from it. It fails, saying why, at a roll or where the rules changed. */
export function undo<G extends Game>(session: Session<G>): Result<Session<G>> {
  const ledger = ledgerOf(session);
  return attempt(() => {
    const { log, position, future } = ledger;
    const [before, ...past] = ledger.past;
    if (!(log && before)) return refuseUndo(ledger);
    const undone = ledger.undone + 1;
    const table = reopen(session.rules, before, undone);
    const earlier = { log: log.before, past, undone, future: [{ entry: log.entry, position }, ...future] };
    return sessionOf(
      session.rules,
      { ...ledger, ...earlier, position: positionOf(table), revision: ledger.revision + 1 },
      table.events,
    );
  });
}

/** Plays again what `undo` took back. Any other input in between forgets it. */
export function redo<G extends Game>(session: Session<G>): Result<Session<G>> {
  const ledger = ledgerOf(session);
  return attempt(() => {
    const [next, ...future] = ledger.future;
    if (!next) return refuse('nothing-to-redo', 'There is nothing to redo.');
    const { entry } = next;
    // Nothing has been played since the undo, so no prompt id holds the count that it made.
    const undone = ledger.undone - 1;
    const table = reopen(session.rules, next.position, undone, [...entry.events]);
    const later = { log: { entry, before: ledger.log }, past: [ledger.position, ...ledger.past], future, undone };
    return sessionOf(
      session.rules,
      { ...ledger, ...later, position: positionOf(table), revision: ledger.revision + 1 },
      table.events,
    );
  });
}

function refuseUndo({ log, settings }: Ledger): never {
  if (!log) refuse('nothing-to-undo', 'There is nothing to undo.');
  if (!log.entry.input) refuse('undo-stops-at-rules', 'Undo stops where the rules changed.');
  if (log.entry.dice.length && !settings.undoRolls) {
    refuse(
      'undo-stops-at-roll',
      'Undo stops at a roll, since going past it would show the next dice. The undoRolls option allows it.',
    );
  }
  return refuse('undo-limit', `Undo goes back ${MAX_UNDO} decisions at most. Mend anything older with an edit.`);
}
