import { readState } from '../check/stored/load-state.js';
import { reading } from '../check/stored/reader.js';
import type { Result } from '../core/errors.js';
import type { GameEvent } from '../engine/events.js';
import type { AnyRules, Rules } from '../engine/rules.js';
import type { Game } from '../format/game.js';
import { editSheet } from '../engine/sheets/fields.js';
import { allIds } from '../engine/sheets/sheets.js';
import { type Ledger, ledgerOf, type Packs, type Position, packsOf, sessionOf } from './ledger.js';
import type { Session } from './session.js';
import { positionOf, reopen } from './table.js';

/**
 * Carries a session on under the same game with other packs. A new pack's fields are filled in, and a removed pack's
 * data is kept, each with a warning. The log goes on, and undo stops here.
 *
 * @example
 * ```ts
 * import { changeRules, createSession } from 'starmoves';
 * import { extend } from 'starmoves/homebrew';
 * import { sampleGame, starforge } from 'starmoves/starforge';
 *
 * const session = createSession(starforge, sampleGame(), { seed: 'rockstorm' });
 * const rules = extend(starforge, { id: 'house', game: 'starforge' });
 * if (rules.ok) changeRules(session, rules.value);
 * ```
 */
export function changeRules<G extends Game>(session: Session, rules: Rules<G>): Result<Session<G>> {
  const ledger = ledgerOf(session);
  return reading((reader) => {
    const [removed] = lacking(rules, session.rules.packs);
    if (removed && session.prompts.length) {
      const message = `A move in progress may need the pack "${removed.id}". Finish or cancel it, then remove the pack.`;
      reader.fault('move-in-progress', ['packs'], message);
    }
    const state = readState(reader, rules, ledger.position.state, ['state']);
    return state && reader.clean ? underNewRules(rules, ledger, { ...ledger.position, state }) : undefined;
  });
}

/** Those of these packs that the rules do not have. */
export function lacking(rules: AnyRules, packs: Packs): Packs {
  return packs.filter(({ id }) => !rules.packs.some((pack) => pack.id === id));
}

/** Logs a change of rules. Tracks fall to any cap that it lowers, and moves in progress ask their questions again. */
export function underNewRules<G extends Game>(
  rules: Rules<G>,
  ledger: Omit<Ledger, 'position'>,
  position: Position,
): Session<G> {
  const lowered: GameEvent[] = [];
  const state = allIds(position.state).reduce((next, id) => editSheet(rules, next, id, {}, lowered), position.state);
  const { undone } = ledger;
  const table = reopen(rules, { ...position, state }, undone, lowered);
  const { dice, events } = table;
  const log = { entry: { packs: packsOf(rules), dice, events, ...(undone > 0 && { undone }) }, before: ledger.log };
  return sessionOf(
    rules,
    { ...ledger, position: positionOf(table), log, past: [], future: [], revision: ledger.revision + 1 },
    events,
  );
}
