import { parsePack } from '../check/parse-pack.js';
import { plainCopy } from '../check/plain.js';
import { MAX_TEXT } from '../core/conform.js';
import { attempt, quote, type Result } from '../core/errors.js';
import type { AnyRules } from '../engine/rules.js';
import type { Row } from '../format/move.js';
import type { Pack } from '../format/pack.js';
import { starforge } from '../games/starforge/rules.js';
import { extend } from '../homebrew/extend.js';
import { byName, convertPackage } from './convert.js';
import { starforgedOutline, withBlankCards } from './outline.js';

/** Which game a Datasworn package is for, and what it builds on. */
export interface DataswornOptions {
  /** Left out, the pack is for `starforge`, and one from version 0.0.10 has no upgrades, impacts or tracks. */
  readonly game?: 'starforge' | 'starforged';
  /** The packages that it builds on, parsed or as JSON text. Their own packs must be added to the rules before it. */
  readonly requires?: readonly unknown[];
}

const GAMES = new Map<unknown, () => AnyRules>([
  ['starforge', () => starforge],
  ['starforged', starforgedOutline],
]);

/**
 * Turns a Datasworn package, parsed or as JSON text, into a pack: its moves, oracles, truths and assets, each with its
 * credit and licence. It reads versions 0.0.10, 0.1 and 0.2. Whatever is left out is a warning.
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
export function fromDatasworn(json: unknown, options?: DataswornOptions): Result<Pack> {
  const { game, requires = [] } = options ?? {};
  let rules = GAMES.get(game ?? 'starforge')?.();
  if (!rules) {
    const message = `A Datasworn package can be imported for ${[...GAMES.keys()].join(' or ')}, not ${quote(game)}.`;
    return { ok: false, issues: [{ code: 'unknown-game', path: ['game'], message }] };
  }
  if (!Array.isArray(requires)) {
    const message = '"requires" must be a list of Datasworn packages. Put brackets around one.';
    return { ok: false, issues: [{ code: 'wrong-type', path: ['requires'], message }] };
  }
  const converted = convertPackage(rules, json, { requires, asReleased: game === undefined });
  if (!converted.ok) return converted;
  const { pack, required, directory } = converted.value;
  rules = withBlankCards(rules, directory);
  for (const other of required) {
    const extended: Result<AnyRules> = extend(
      rules,
      abridged(other, () => false),
    );
    if (!extended.ok) return { ok: false, issues: byName(other, extended.issues) };
    rules = extended.value;
  }
  // Well-formed data can still make a pack that breaks a limit, such as a meter whose least is above its most.
  const sized = attempt(() => plainCopy(pack));
  const checked = !sized.ok
    ? sized
    : parsePack(
        rules,
        abridged(pack, (row) => row.do !== undefined || row.text.length > MAX_TEXT),
      );
  return checked.ok ? { ...converted, value: pack } : { ok: false, issues: byName(pack, checked.issues) };
}

/** A pack with only the rows that could be at fault. Most rows are bare text in a sound range, and most of the time goes on them. */
function abridged(pack: Pack, needsCheck: (row: Row) => boolean): Pack {
  const tables = pack.tables?.map((table) => {
    const rows = [{ text: '' }, { text: '' }, ...table.rows.filter(needsCheck)];
    return { ...table, dice: `1d${rows.length}`, rows: rows.map((row, at) => ({ ...row, min: at + 1, max: at + 1 })) };
  });
  return { ...pack, tables };
}
