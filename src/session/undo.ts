import { attempt, type Result, refuse } from '../core/errors.js';
import type { Game } from '../engine/rules.js';
import { ledgerOf, type Session, sessionOf } from './session.js';

const STOPS = {
  start: ['nothing-to-undo', 'There is nothing to undo.'],
  roll: [
    'undo-stops-at-roll',
    'Undo stops at a roll, since going past it would show the next dice. The undoRolls option allows it.',
  ],
  rules: ['undo-stops-at-rules', 'Undo stops where the rules changed.'],
} as const;

/** Takes back the last decision, with all that followed from it. It fails, saying why, at a roll or where the rules changed. */
export function undo<G extends Game>(session: Session<G>): Result<Session<G>> {
  return attempt(() => {
    const { past } = ledgerOf(session);
    if (typeof past === 'string') refuse(STOPS[past][0], STOPS[past][1]);
    return sessionOf(session.rules, { ...ledgerOf(past), future: session }, []);
  });
}

/** Plays again what `undo` took back. Any other input in between forgets it. */
export function redo<G extends Game>(session: Session<G>): Result<Session<G>> {
  return attempt(
    () => (ledgerOf(session).future as Session<G> | null) ?? refuse('nothing-to-redo', 'There is nothing to redo.'),
  );
}
