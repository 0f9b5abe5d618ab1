import { attempt, type Result } from '../core/errors.js';
import { copy } from '../core/json.js';
import { rollDice } from '../dice/rng.js';
import type { Game, MoveId } from '../engine/rules.js';
import { refuseEndless } from '../engine/run.js';
import { applyInput } from './inputs.js';
import { type Input, ledgerOf, type Session, sessionOf } from './session.js';

const MAX_ROLLS = 10_000;

/** Plays a request, a reply or an edit, and rolls the dice that follow. If it fails, the session you passed in is still good. */
export function play<G extends Game, M extends MoveId<G>>(
  session: Session<G>,
  input: Input<NoInfer<G>, M>,
): Result<Session<G>> {
  return attempt(() => {
    const { dice: source, undoRolls, position: before, origin, log } = ledgerOf(session);
    let { rng } = before;
    const dice: number[][] = [];
    const { state, moves, started, events } = applyInput(session.rules, before, input as Input, source, (sides) => {
      if (dice.length >= MAX_ROLLS) refuseEndless((input as { move?: string }).move ?? 'in progress');
      const rolled = rollDice(rng, sides);
      rng = rolled.rng;
      dice.push(rolled.faces);
      return rolled.faces;
    });
    const ledger = {
      dice: source,
      undoRolls,
      position: { state, rng, moves, started },
      origin,
      log: { input: copy(input as Input), dice, before: log },
      // Typed faces give nothing away, and a slip in typing them should be easy to take back.
      past: dice.length && !undoRolls ? ('roll' as const) : session,
      future: null,
    };
    return sessionOf(session.rules, ledger, events);
  });
}
