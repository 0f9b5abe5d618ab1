import { asRecord, defaultOf } from '../../core/conform.js';
import { type Path, quote, type Result } from '../../core/errors.js';
import type { Fields } from '../../core/fields.js';
import { isRecord, own, type Value, type Values } from '../../core/json.js';
import type { Kind, State } from '../../core/sheets.js';
import { FORMAT } from '../../engine/pending.js';
import type { AnyRules, Rules } from '../../engine/rules.js';
import type { Game } from '../../format/game.js';
import { readField } from '../../engine/sheets/fields.js';
import { checkId } from '../../engine/sheets/new-game.js';
import { allIds, CREW, fieldsOf, knownKind, PARTS, sheetOf } from '../../engine/sheets/sheets.js';
import { isFromPack, readRecord, refuseOthers } from './read-value.js';
import { type Reader, readHeader, reading, readJson } from './reader.js';

/**
 * Checks a state that a host has stored, as JSON text or parsed, and returns a copy. No stored value is replaced. Fields
 * that a new pack or release brought in are filled, and a removed pack's data is kept, each with a warning.
 *
 * @example
 * ```ts
 * import { loadState } from 'starmoves';
 * import { sampleGame, starforge } from 'starmoves/starforge';
 *
 * const result = loadState(starforge, JSON.stringify(sampleGame()));
 * console.log(result.ok ? result.value.characters.kira?.health : result.issues);
 * ```
 */
export function loadState<G extends Game>(rules: Rules<G>, json: unknown): Result<State<G>> {
  return reading((reader) => {
    const parsed = readJson(reader, json, 'state');
    const state = reader.clean ? readState(reader, rules, parsed, []) : undefined;
    if (state) checkCaps(reader, rules, state, []);
    return state;
  });
}

/** The state, if nothing is wrong with it. */
export function readState(reader: Reader, rules: AnyRules, json: unknown, path: Path): State | undefined {
  const before = reader.issues.length;
  const stored = readHeader(reader, rules, json, 'state', path);
  if (!stored) return undefined;
  refuseOthers(reader, stored, ['format', 'game', ...Object.values(PARTS), CREW], path);
  const readSheet = (kind: Kind, sheet: unknown, at: Path) => {
    const fields = reader.check(() => fieldsOf(rules, kind), at);
    return fields && readRecord(reader, fields, filledIn(reader, fields, sheet, stored.format as number, at), at);
  };
  const taken = new Set<string>();
  const readPart = (kind: keyof typeof PARTS) => {
    const sheets = reader.check(() => asRecord(stored[PARTS[kind]], [...path, PARTS[kind]])) ?? {};
    const entries = Object.entries(sheets).map(([id, sheet]) => {
      const at = [...path, PARTS[kind], id];
      reader.check(() => checkId(id, at));
      if (taken.has(id)) reader.fault('duplicate-id', at, `Two sheets have the id ${quote(id)}. Rename one.`);
      taken.add(id);
      return [id, readSheet(kind, sheet, at)];
    });
    return Object.fromEntries(entries);
  };
  const parts = { characters: readPart('character'), ships: readPart('ship'), foes: readPart('foe') };
  const crew = readSheet('crew', stored.crew, [...path, CREW]);
  return crew && reader.issues.length === before ? { format: FORMAT, game: rules.id, ...parts, crew } : undefined;
}

/** Adds the fields that the sheet's writer could not have known of. */
function filledIn(reader: Reader, fields: Fields, sheet: unknown, format: number, path: Path): unknown {
  if (!isRecord(sheet)) return sheet;
  const added: [string, Value][] = [];
  for (const [name, field] of Object.entries(fields)) {
    const isNew = isFromPack(name) || (field.since ?? 1) > format;
    if (!isNew || field.readOnly || field.ability || own(sheet, name) !== undefined) continue;
    added.push([name, defaultOf(field)]);
    reader.warn(
      'field-added',
      [...path, name],
      `${path.at(-1)} had no ${name}, which is new. It starts at its default.`,
    );
  }
  return { ...sheet, ...Object.fromEntries(added) };
}

/** A track past its cap is a fault, unless a pack that has come or gone may have moved the cap. */
export function checkCaps(reader: Reader, rules: AnyRules, state: State, path: Path): void {
  const hasPacks = rules.packs.length > 0 || reader.warnings.length > 0;
  for (const id of allIds(state)) {
    const kind = knownKind(state, id);
    const sheet: Values = sheetOf(state, kind, id);
    for (const [name, field] of Object.entries(fieldsOf(rules, kind))) {
      if (field.type !== 'number' || !field.cap || field.readOnly) continue;
      const at = [...path, ...(kind === 'crew' ? [] : [PARTS[kind]]), id, name];
      const cap = reader.check(() => readField(rules, state, id, field.cap as string), at) as number;
      if (!((sheet[name] as number) > cap)) continue;
      const message = `${id} has ${name} ${sheet[name]}, past its ${field.cap} of ${cap}.`;
      if (hasPacks) reader.warn('past-cap', at, `${message} It falls to that at the sheet's next edit.`);
      else reader.fault('out-of-range', at, `${message} Lower it.`);
    }
  }
}
