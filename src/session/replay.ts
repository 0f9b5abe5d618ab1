import { readState } from '../check/stored/load-state.js';
import { reading } from '../check/stored/reader.js';
import { whole } from '../core/checks.js';
import type { Path, Result } from '../core/errors.js';
import { isSame, type Value } from '../core/json.js';
import type { AnyRules } from '../engine/rules.js';
import { changeRules } from './change-rules.js';
import { freshLedger, ledgerOf, type Packs, packNames, sessionOf } from './ledger.js';
import { readLog } from './log.js';
import { play } from './play.js';
import type { Session } from './session.js';
import { positionOf, reopen } from './table.js';

/** How much of a log to replay, and by which rules. */
export interface ReplayOptions {
  /** Stops after this many entries. */
  readonly entries?: number;
  /** The rules that were in force before each change of packs, in any order. */
  readonly earlier?: readonly AnyRules[];
}

/**
 * Plays a session's log again from its beginning, and returns the session that comes of it. It warns of the first
 * entry whose events differ from those logged, as they may once the rules have been corrected.
 */
export function replay(session: Session, { entries, earlier = [] }: ReplayOptions = {}): Result<Session> {
  const { settings, origin, undone } = ledgerOf(session);
  const log = readLog(session).slice(0, entries === undefined ? undefined : whole(entries, 'entries'));
  return reading((reader) => {
    const rulesWith = (packs: Packs, path: Path) =>
      [session.rules, ...earlier].find((rules) => packNames(rules.packs) === packNames(packs)) ??
      reader.fault(
        'missing-rules',
        path,
        `This was played with other packs (${packNames(packs)}). Give those rules in \`earlier\`.`,
      );
    const first = rulesWith(origin.packs, ['log']);
    const state = first && readState(reader.quiet(), first, origin.position.state, ['log']);
    if (!(first && state)) return undefined;
    const position = positionOf(reopen(first, { ...origin.position, state }, 0));
    let current = sessionOf(first, freshLedger(settings, position, origin.packs), []);
    for (const [index, entry] of log.entries()) {
      const path = ['log', index];
      const rules = entry.packs && rulesWith(entry.packs, path);
      const before = afterUndoing(current, entry.undone ?? 0);
      const next = entry.input ? play(before, entry.input) : rules && changeRules(before, rules);
      if (!next) return undefined;
      if (!next.ok) return reader.adopt(next.issues, path);
      current = next.value;
      if (!reader.warnings.length && !isSame(current.events as Value, entry.events as Value)) {
        reader.warn('replay-differs', path, `Entry ${index + 1} of the log comes out differently under these rules.`);
      }
    }
    const isUnchanged = entries === undefined && !reader.warnings.length;
    const revision = session.revision + (isUnchanged ? 0 : 1);
    return sessionOf(current.rules, { ...ledgerOf(current), undone, revision }, current.events);
  });
}

/** Undone inputs are not in the log, but their number is in the prompt ids that later replies name. */
function afterUndoing(session: Session, undone: number): Session {
  return { ...session, ledger: { ...ledgerOf(session), undone } };
}
