import { attempt, type Result, refuse } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import type { GameEvent } from '../engine/events.js';
import type { AnyRules } from '../engine/rules.js';
import type { Game } from '../format/game.js';
import { positionOf, reopen } from './draft.js';
import { remembered } from './history.js';
import { type Ledger, ledgerOf, MAX_UNDO, type Moment, sessionOf } from './ledger.js';
import type { Session } from './session.js';

/** Takes back the last decision, with all that followed from it. It fails, saying why, at a roll or where the rules changed. */
export function undo<G extends Game>(session: Session<G>): Result<Session<G>> {
  const ledger = ledgerOf(session);
  return attempt(() => sessionOf(session.rules, stepBack(session.rules, ledger)));
}

/** Plays again what `undo` took back. Any other input in between forgets it. */
export function redo<G extends Game>(session: Session<G>): Result<Session<G>> {
  const ledger = ledgerOf(session);
  return attempt(() => sessionOf(session.rules, stepForward(session.rules, ledger)));
}

export function stepBack(rules: AnyRules, ledger: Ledger, seat?: string): Ledger {
  const { position, log } = ledger;
  const [moment = refuseUndo(ledger), ...past] = ledger.past;
  const future = [{ position, log, seat }, ...ledger.future];
  return moveTo(rules, { ...ledger, past, future, undone: ledger.undone + 1 }, moment, []);
}

export function stepForward(rules: AnyRules, ledger: Ledger): Ledger {
  const [moment = refuse('nothing-to-redo', 'There is nothing to redo.'), ...future] = ledger.future;
  // Nothing has been played since the undo, so no id holds the count that it made.
  const later = { ...ledger, past: remembered(ledger), future, undone: ledger.undone - 1 };
  return moveTo(rules, later, moment, [...(moment.log?.entry.events ?? [])]);
}

function moveTo(rules: AnyRules, ledger: Ledger, { position, log }: Moment, events: GameEvent[]): Ledger {
  // An overrule that is undone may have rolled dice. The players have seen them, so the stream stays past them.
  const { rng } = ledger.settings.undoRolls ? position : ledger.position;
  const draft = reopen(rules, { ...position, rng }, ledger.undone, events);
  return { ...ledger, log, position: positionOf(draft), events: draft.events, revision: ledger.revision + 1 };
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
  const message = 'Undo can go back no further: it keeps {max} decisions at most. Mend anything older with an edit.';
  return refuse('undo-limit', phrase(message, { max: MAX_UNDO }));
}
