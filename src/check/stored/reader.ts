import { type Issue, issueOf, type Path, quote, type Result } from '../../core/errors.js';
import { isRecord, type Values } from '../../core/json.js';
import { oneLine } from '../../core/text.js';
import { FORMAT } from '../../engine/pending.js';
import type { AnyRules } from '../../engine/rules.js';

const MAX_ISSUES = 100;
/** Checks and copies recurse, so anything nested more deeply is refused before they start. */
export const MAX_NESTING = 200;

/** Gathers all that is wrong with stored data. Its methods return nothing, so a check can end with `return reader.fault(…)`. */
export class Reader {
  constructor(
    readonly issues: Issue[] = [],
    readonly warnings: Issue[] = [],
  ) {}

  get clean(): boolean {
    return !this.issues.length;
  }

  /** The same reader, less its warnings: for history, whose news the present state has already given. */
  quiet(): Reader {
    return new Reader(this.issues);
  }

  fault(code: string, path: Path, message: string): undefined {
    if (this.issues.length < MAX_ISSUES) this.issues.push({ code, path, message });
  }

  warn(code: string, path: Path, message: string): void {
    this.warnings.push({ code, path, message });
  }

  adopt(issues: readonly Issue[], under: Path): undefined {
    for (const { code, path, message } of issues) this.fault(code, [...under, ...path], message);
  }

  /** Runs a check that throws `RulesError`. */
  check<T>(work: () => T, under: Path = []): T | undefined {
    try {
      return work();
    } catch (error) {
      return this.adopt([issueOf(error)], under);
    }
  }
}

export function reading<T>(read: (reader: Reader) => T | undefined): Result<T> {
  const reader = new Reader();
  const value = read(reader);
  const { issues, warnings } = reader;
  return reader.clean ? { ok: true, value: value as T, warnings } : { ok: false, issues };
}

/** Takes JSON as text, with or without a byte-order mark, or already parsed. */
export function readJson(reader: Reader, given: unknown, noun: string): unknown {
  let json = given;
  if (typeof given === 'string') {
    try {
      json = JSON.parse(given.replace(/^\uFEFF+/, ''));
    } catch (error) {
      const cause = given.trim() ? `is cut off, or is not JSON (${oneLine((error as Error).message)})` : 'is empty';
      const hint = given.includes('\0') ? 'If it was saved as UTF-16, save it as UTF-8.' : 'Restore it from a copy.';
      return reader.fault('bad-json', [], `This ${noun} ${cause}. ${hint}`);
    }
  }
  if (isTooDeep(json, MAX_NESTING)) {
    return reader.fault('too-deep', [], `This ${noun} is nested more than ${MAX_NESTING} levels deep.`);
  }
  return json;
}

export function isTooDeep(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((member) => isTooDeep(member, levels - 1));
}

/** Checks the `format` and `game` that all stored data begins with. If either is wrong, the rest is not worth reading. */
export function readHeader(
  reader: Reader,
  rules: AnyRules,
  json: unknown,
  noun: string,
  path: Path,
): Values | undefined {
  if (!isRecord(json)) return reader.fault('wrong-type', path, `A ${noun} must be an object, not ${quote(json)}.`);
  const { format, game } = json;
  if (!Number.isInteger(format) || (format as number) < 1) {
    const message = `This is not a ${noun}: its format must be a whole number from 1, not ${quote(format)}.`;
    return reader.fault('bad-format', [...path, 'format'], message);
  }
  if ((format as number) > FORMAT) {
    const message = `This ${noun} has format ${format}, and this release reads up to ${FORMAT}. Update starmoves to open it.`;
    return reader.fault('newer-format', [...path, 'format'], message);
  }
  if (game !== rules.id) {
    const message = `This ${noun} is for the game ${quote(game)}, not "${rules.id}". Open it with that game's rules.`;
    return reader.fault('wrong-game', [...path, 'game'], message);
  }
  return json;
}
