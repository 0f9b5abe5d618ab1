import { asRecord } from '../core/conform.js';
import { attempt, type Result } from '../core/errors.js';
import { copy } from '../core/json.js';
import type { AnyRules } from '../engine/rules.js';
import type { Game, MoveId } from '../format/game.js';
import { draftOf } from './draft.js';
import { advanced, entryOf } from './history.js';
import { applyInput } from './inputs.js';
import { type Ledger, ledgerOf, sessionOf } from './ledger.js';
import { overrule } from './overrule.js';
import type { Input, Session } from './session.js';

/**
 * Plays an input, and rolls the dice that follow. If it fails, the session you passed in is still good. It trusts its
 * caller: for what players send, use `playAs`.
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
  const ledger = ledgerOf(session);
  return attempt(() => sessionOf(session.rules, played(session.rules, ledger, input as Input)));
}

export function played(rules: AnyRules, ledger: Ledger, input: Input, seat?: string): Ledger {
  asRecord(input, ['input']);
  if ('overrule' in input) return overrule(rules, ledger, input, seat);
  const draft = draftOf(rules, ledger.position, ledger.undone);
  draft.seat = seat;
  const serial = applyInput(draft, input, ledger.settings.dice);
  return advanced(ledger, draft, entryOf(draft, copy(input), serial));
}
