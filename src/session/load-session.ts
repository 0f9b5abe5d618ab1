import type { Path, Result } from '../core/errors.js';
import type { Fields } from '../core/fields.js';
import { copy, type Value } from '../core/json.js';
import { continueMove } from '../engine/play.js';
import type { AnyRules, Game, Rules } from '../engine/rules.js';
import { check } from '../schema/check.js';
import { lacking, underNewRules } from './change-rules.js';
import { freshLedger, type Ledger, type Log, type Position, packNames, serialOf, sessionOf } from './ledger.js';
import { readPending } from './load-pending.js';
import { checkCaps, readState } from './load-state.js';
import { isFromPack } from './read-value.js';
import { type Reader, readHeader, reading, readJson } from './reader.js';
import { unabridged } from './save.js';
import { type History, type Save, type StoredPosition, saveSchema } from './save-schema.js';
import type { Session } from './session.js';
import { positionOf, reopen } from './table.js';

/**
 * Opens the text that `saveSession` wrote, and checks all of it. The rules must have every pack that the save names.
 * If they have more, or other versions, it is as if `changeRules` had been called.
 *
 * @example
 * ```ts
 * import { loadSession } from 'starmoves';
 * import { starforge } from 'starmoves/starforge';
 *
 * const result = loadSession(starforge, '{ "format": 1, "game": "starscape" }');
 * if (!result.ok) console.log(result.issues[0]?.code); // wrong-game
 * ```
 */
export function loadSession<G extends Game>(rules: Rules<G>, text: string): Result<Session<G>> {
  return reading((reader) => {
    const json = readJson(reader, text, 'save');
    const header = reader.clean ? readHeader(reader, rules, json, 'save', []) : undefined;
    if (!header) return undefined;
    reader.adopt(check(saveSchema, header).issues, []);
    if (!reader.clean) {
      // The state is what matters most, so its faults are told in the same breath.
      if (header.state !== undefined) readState(reader, rules, header.state, ['state']);
      return undefined;
    }
    return readSave(reader, rules, header as unknown as Save);
  });
}

function readSave<G extends Game>(reader: Reader, rules: Rules<G>, save: Save): Session<G> | undefined {
  for (const pack of lacking(rules, save.packs)) {
    const message = `This save needs the pack ${packNames([pack])}. Add it to the rules, and open the save again.`;
    reader.fault('missing-pack', ['packs', save.packs.indexOf(pack)], message);
  }
  const position = readPosition(reader, rules, save, []);
  if (!(position && reader.clean)) return undefined;
  checkCaps(reader, rules, position.state, ['state']);
  for (const [index, { pending }] of position.moves.entries()) {
    reader.check(() => continueMove(rules, position.state, pending), ['moves', index, 'pending']);
  }
  const samePacks = packNames(rules.packs) === packNames(save.packs);
  const settings = { dice: save.dice, undoRolls: save.undoRolls };
  const history = save.history && readHistory(reader.quiet(), rules, save, save.history, samePacks);
  if (!reader.clean) return undefined;

  const table = reopen(rules, position);
  const ledger = { ...freshLedger(settings, positionOf(table), rules.packs), ...history };
  // Asking a question again changes nothing, unless the rules or the sheets are not as they were when it was first asked.
  const ranOn = table.events.length + table.dice.length > 0 || table.moves.length < position.moves.length;
  if (samePacks && !ranOn) return sessionOf(rules, ledger, []);
  if (ranOn)
    reader.warn('move-ran-on', ['moves'], 'A question that was open no longer needs asking, so its move ran on.');
  if (!samePacks) {
    const message = `The save was made with other packs (${packNames(save.packs)}). Undo stops here.`;
    reader.warn('packs-changed', ['packs'], message);
  }
  return underNewRules(rules, history ? ledger : { ...ledger, origin: { position, packs: save.packs } }, position);
}

function readPosition(reader: Reader, rules: AnyRules, stored: StoredPosition, path: Path): Position | undefined {
  const { rng, started } = stored;
  const state = readState(reader, rules, stored.state, [...path, 'state']);
  const serials = new Set<number>();
  const moves = stored.moves.flatMap(({ pending: json, dice }, index) => {
    const at = [...path, 'moves', index, 'pending'];
    const pending = readPending(reader, rules, json, at);
    if (!pending) return [];
    const serial = serialOf({ pending, dice });
    if (!(serial >= 1 && serial <= started) || serials.has(serial)) {
      reader.fault('bad-id', [...at, 'id'], `A move's id must begin with a number of its own, from 1 to ${started}.`);
    }
    serials.add(serial);
    return [{ pending, dice }];
  });
  return state && { state, rng: copy(rng), started, moves };
}

function readHistory(
  reader: Reader,
  rules: AnyRules,
  save: Save,
  history: History,
  samePacks: boolean,
): Pick<Ledger, 'origin' | 'log' | 'past' | 'future'> {
  const readAll = (list: 'past' | 'future') => {
    let previous = save.state as Value;
    // Undo stops where the packs change, and what lies beyond was not written for these.
    return (samePacks ? history[list] : []).map((stored, index) => {
      previous = unabridged(stored.state as Value, previous);
      return readPosition(reader, rules, { ...stored, state: previous }, ['history', list, index]) as Position;
    });
  };
  const position = readPosition(reader, withoutPackFields(rules), history.origin, ['history', 'origin']) as Position;
  const undoable = history.log.length - 1 - history.log.map((entry) => !entry.input).lastIndexOf(true);
  if (history.past.length > undoable) {
    reader.fault('too-long', ['history', 'past'], 'There is more to undo than the log holds. Empty `past`.');
  }
  let log: Log | null = null;
  for (const entry of history.log) log = { entry: copy(entry), before: log };
  const future = readAll('future');
  return {
    origin: { position, packs: copy(history.origin.packs) },
    log,
    past: readAll('past'),
    future: history.future
      .slice(0, future.length)
      .map(({ entry }, at) => ({ entry: copy(entry), position: future[at] as Position })),
  };
}

/** The log may begin before a pack came, or under another version of it. Packs' fields are then kept as they were stored. */
function withoutPackFields(rules: AnyRules): AnyRules {
  const builtIn = (fields: Fields) => Object.fromEntries(Object.entries(fields).filter(([name]) => !isFromPack(name)));
  const fields = Object.entries(rules.fields).map(([kind, sheet]) => [kind, builtIn(sheet)]);
  return { ...rules, fields: Object.fromEntries(fields) };
}
