import { attempt, type Result } from '../core/errors.js';
import { copy } from '../core/json.js';
import type { Game, MoveId } from '../format/game.js';
import { applyInput } from './inputs.js';
import { ledgerOf, MAX_UNDO, NONE, type Position, sessionOf } from './ledger.js';
import type { Input, Session } from './session.js';
import { positionOf, tableAt } from './table.js';

/**
 * Plays a request, a reply or an edit, and rolls the dice that follow. If it fails, the session you passed in is still good.
 *
 * @example
 * ```ts
 * import { createSession, play } from 'starmoves';
 * import { sampleGame, starforge } from 'starmoves/starforge';
 *
 * const session = createSession(starforge, sampleGame(), { seed: 'rockstorm' });
 * const asked = play(session, { move: 'face-danger', actor: 'kira' });
 * if (asked.ok) play(asked.value, { pick: ['edge'], by: 'kira' });
 * ```
 */
export function play<G extends Game, M extends MoveId<G>>(
  session: Session<G>,
  input: Input<NoInfer<G>, M>,
): Result<Session<G>> {
  const { settings, position, origin, log, past, undone, revision } = ledgerOf(session);
  return attempt(() => {
    const table = tableAt(session.rules, position, undone);
    const serial = applyInput(table, input as Input, settings.dice) ?? null;
    const { dice, events } = table;
    const entry = { input: copy(input as Input), serial, dice, events };
    const ledger = {
      settings,
      position: positionOf(table),
      origin,
      log: { entry: undone ? { ...entry, undone } : entry, before: log },
      // Typed faces give nothing away, and a slip in typing them should be easy to take back.
      past: dice.length && !settings.undoRolls ? NONE : remember(position, past),
      future: NONE,
      undone,
      revision: revision + 1,
    };
    return sessionOf(session.rules, ledger, events);
  });
}

function remember(position: Position, past: readonly Position[]): Position[] {
  return past.length ? [position].concat(past.slice(0, MAX_UNDO - 1)) : [position];
}
