import { parsePack } from '../check/parse-pack.js';
import { quote, type Result } from '../core/errors.js';
import { isRecord, type Values } from '../core/json.js';
import { fromDatasworn } from '../datasworn/index.js';
import type { AnyRules } from '../engine/rules.js';
import type { Pack } from '../format/pack.js';
import { type FileIssue, type FileResult, parseSource, type Source } from './source.js';

/** A file that should hold a pack. Its `value` is a record, if it has one. */
export interface PackSource extends Source {
  readonly value?: Values;
  /** The pack was made from a Datasworn file. */
  readonly isConverted?: boolean;
}

/**
 * Reads a pack from YAML or JSON text as the `starmoves` command does, and checks it as `parsePack` does. Every
 * issue and warning has a line and a column. Text that starts with a bracket is JSON, and a Datasworn file is converted.
 *
 * @example
 * ```ts
 * import { readPack } from 'starmoves/files';
 * import { starforge } from 'starmoves/starforge';
 *
 * const result = readPack(starforge, 'id: wrecks\ngame: starforge\nmovs: []');
 * if (!result.ok) result.issues.map(({ line, column, message }) => `${line}:${column}: ${message}`);
 * ```
 */
export function readPack(rules: AnyRules, text: string): FileResult<Pack> {
  if (typeof text !== 'string') {
    const message = `readPack takes the text of a file, not ${quote(text)}. Decode bytes first, or give a parsed pack to parsePack.`;
    return { ok: false, issues: [{ code: 'wrong-type', path: [], message, line: 1, column: 1 }] };
  }
  return checkSource(packSource(parseSource(text)), (pack) => parsePack(rules, pack));
}

export function packSource(source: Source): PackSource {
  const { value, locate } = source;
  if (value === undefined) return { ...source, value };
  if (!isRecord(value)) {
    const message = `A pack has an "id" and a "game", but this file holds ${value === null ? 'nothing' : quote(value)}.`;
    return { ...source, value: undefined, issues: [locate({ code: 'wrong-type', path: [], message })] };
  }
  if (value.datasworn_version === undefined) return { ...source, value };
  const result = fromDatasworn(value);
  if (!result.ok) return { ...source, value: undefined, issues: result.issues.map(locate) };
  const warnings = [...source.warnings, ...result.warnings.map(locate)];
  return { ...source, value: result.value as Values, warnings, isConverted: true };
}

/** Runs a check on a file's pack, and gives all that is wrong with the file, in the order of its lines. */
export function checkSource<T>(source: PackSource, check: (pack: Values) => Result<T>): FileResult<T> {
  if (!source.value) return { ok: false, issues: [...source.issues] };
  const result = check(source.value);
  if (!result.ok) return { ok: false, issues: result.issues.map(source.locate).sort(byPosition) };
  // Nobody edits a Datasworn file, so advice on rewriting it is no use.
  const advice = source.isConverted ? [] : result.warnings.map(source.locate);
  return { ...result, warnings: [...source.warnings, ...advice].sort(byPosition) };
}

function byPosition(a: FileIssue, b: FileIssue): number {
  return a.line - b.line || a.column - b.column;
}
