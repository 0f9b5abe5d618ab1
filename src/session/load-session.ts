import { check } from '../check/shape/check.js';
import { checkCaps, readState } from '../check/stored/load-state.js';
import { type Reader, readHeader, reading, readJson } from '../check/stored/reader.js';
import { type Save, saveSchema } from '../check/stored/save-schema.js';
import type { Result } from '../core/errors.js';
import { continueMove } from '../engine/play.js';
import type { Game } from '../format/game.js';
import type { Rules } from '../engine/rules.js';
import { lacking, underNewRules } from './change-rules.js';
import { freshLedger, packNames, packsOf, sessionOf } from './ledger.js';
import { readHistory, readPosition } from './read-history.js';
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

  const undone = Math.max(save.undone ?? 0, save.history?.future.length ?? 0);
  const table = reopen(rules, position, undone);
  const ledger = {
    ...freshLedger(settings, positionOf(table), packsOf(rules)),
    ...history,
    undone,
    revision: save.revision ?? 0,
  };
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
