import { parsePack } from '../check/parse-pack.js';
import { plainCopy } from '../check/plain.js';
import { attempt, quote, type Result, refuse } from '../core/errors.js';
import { isList, isRecord, type Values } from '../core/json.js';
import { FORMAT } from '../engine/pending.js';
import type { Move } from '../format/move.js';
import type { Pack } from '../format/pack.js';
import { starforge } from '../games/starforge/rules.js';
import { abilityOf, fieldsOf } from './assets.js';
import { moveOf } from './moves.js';
import { creditOf, itemsIn, membersOf, type Reading, read, warn } from './reading.js';
import { assetSchema, moveSchema, packageSchema, tableSchema, truthSchema } from './schema.js';
import { convertTables, tablesOfTruth } from './tables.js';
import { idGiver, kebab } from './words.js';

/** The format changes between versions, so only one that has been tested is read. */
const VERSION = '0.0.10';

/** The parts of a package that have no place in a pack. */
const UNREAD = ['rules', 'npcs', 'atlas', 'rarities', 'delve_sites', 'site_domains', 'site_themes'];

const MAX_ISSUES = 100;

/**
 * Turns a Datasworn 0.0.10 package, parsed or as JSON text, into a pack for `starforge`: its moves, oracles, truths and
 * assets, each with its credit and licence. Whatever is left out is a warning.
 *
 * @example
 * ```ts
 * import { fromDatasworn } from 'starmoves/datasworn';
 * import { extend } from 'starmoves/homebrew';
 * import { starforge } from 'starmoves/starforge';
 *
 * export function rulesWith(json: unknown) {
 *   const pack = fromDatasworn(json);
 *   return pack.ok ? extend(starforge, pack.value) : pack;
 * }
 * ```
 */
export function fromDatasworn(json: unknown): Result<Pack> {
  const data = attempt(() => checkVersion(plainCopy(json)));
  if (!data.ok) return data;
  const reading: Reading = { issues: [], warnings: [] };
  const pack = convert(reading, data.value);
  if (!pack) return { ok: false, issues: reading.issues.slice(0, MAX_ISSUES) };
  // Well-formed data can still make a pack that breaks a limit, such as a meter whose least is above its most.
  const checked = parsePack(starforge, pack);
  if (checked.ok) return { ok: true, value: pack, warnings: reading.warnings };
  return {
    ok: false,
    issues: checked.issues.map(({ code, path, message }) => {
      const item = typeof path[1] === 'number' ? (pack[path[0] as string] as Move[])[path[1]]?.name : undefined;
      return { code, path: [], message: `Cannot convert ${item ? quote(item) : path.join('.')}. ${message}` };
    }),
  };
}

function checkVersion(data: unknown): Values {
  if (!isRecord(data) || data.datasworn_version === undefined) {
    refuse(
      'not-datasworn',
      'This is not a Datasworn package: it has no "datasworn_version". Pass a whole ruleset or expansion.',
    );
  }
  if (data.datasworn_version !== VERSION) {
    refuse(
      'unsupported-version',
      `Datasworn version ${quote(data.datasworn_version)} has not been tested. Use version ${VERSION} of the data.`,
      ['datasworn_version'],
    );
  }
  return data;
}

function convert(reading: Reading, data: Values): Pack | undefined {
  const source = read(reading, packageSchema, data, []);
  const oracles = itemsIn(reading, tableSchema, data.oracles, ['oracles']);
  const printed = itemsIn(reading, moveSchema, data.moves, ['moves']);
  const assets = itemsIn(reading, assetSchema, data.assets, ['assets']);
  const truths = membersOf(reading, data.truths, ['truths']).flatMap(([key, value]) => {
    const truth = read(reading, truthSchema, value, ['truths', key]);
    return truth ? tablesOfTruth({ data: truth, path: ['truths', key], group: 'Truths' }) : [];
  });
  if (!source || reading.issues.length) return undefined;
  warnOfUnread(reading, data);

  // A learned move is also an ability, so moves and assets draw on one stock of ids. The printed moves pick first.
  const giveId = idGiver();
  const idOf = ({ _id }: { _id: string }) => giveId(...[-1, -2].map((from) => _id.split('/').slice(from).join('-')));
  const moveIds = printed.map((item) => idOf(item.data));
  const cards = assets.map((item) => ({ item, id: idOf(item.data) }));
  const giveFieldId = idGiver();
  const fields = cards.flatMap(({ item, id }) => fieldsOf(reading, item, id, giveFieldId));
  const { tables, names } = convertTables(reading, [...oracles, ...truths], source);
  const around = { source, tables: names, fields };
  const moves = printed.flatMap((item, at) => moveOf(reading, item, moveIds[at] as string, around) ?? []);

  const abilities = cards.map(({ item, id }) => {
    const { name, _source, abilities: parts } = item.data;
    const grants = parts.flatMap((part, index) =>
      Object.entries(part.moves).flatMap(([key, move]) => {
        const path = [...item.path, 'abilities', index, 'moves', key];
        const own = { data: { ...move, _source: move._source ?? _source }, path, group: name };
        // A ritual's move has the ritual's name, and holding the one is knowing the other.
        const moveId = part.enabled && kebab(key) === id ? id : giveId(key, `${id}-${key}`);
        const made = moveOf(reading, own, moveId, around);
        if (made) moves.push({ ...made, learned: true });
        return made && part.enabled ? [made.id] : [];
      }),
    );
    if (parts.some((part) => part.enhance_moves || part.enhance_asset)) {
      warn(
        reading,
        'skipped-enhancement',
        item.path,
        `How ${name} changes moves or itself is only in its text, for the table to apply.`,
      );
    }
    return abilityOf(item, id, grants, source);
  });

  return {
    id: kebab(source._id),
    game: starforge.id,
    format: FORMAT,
    version: VERSION,
    name: source.title ?? source._id,
    credit: creditOf(source),
    fields: { character: Object.fromEntries(fields.map(({ id, field }) => [id, field])) },
    moves,
    tables,
    abilities,
  };
}

function warnOfUnread(reading: Reading, data: Values): void {
  for (const key of UNREAD) {
    const part = data[key];
    if ((isRecord(part) || isList(part)) && Object.keys(part).length) {
      const why = key === 'rules' ? "Starforge's own stats, meters and debilities apply" : 'a pack has no place for it';
      warn(reading, 'skipped-part', [key], `"${key}" is left out: ${why}.`);
    }
  }
}
