import type { Issue, Path } from '../../core/errors.js';
import { isRecord, type Value, type Values } from '../../core/json.js';
import type { AnyRules } from '../../engine/rules.js';
import { MAX_ISSUES } from '../meaning/place.js';
import { check } from './check.js';
import { packSchemas } from './pack.js';

/** A pack after its check of shape, with its misspelt keys put right so that they cause no further issues. */
export interface Shaped {
  readonly pack: Values;
  /** Their paths are those of the mended pack. */
  readonly issues: readonly Issue[];
  /** The misspelt keys, at the paths that the author wrote. */
  readonly slips: readonly Issue[];
  /** Turns a path in the mended pack into the one that the author wrote. */
  asWritten(path: Path): Path;
}

const MAX_ROUNDS = 6;

/** Checks the shape of a private copy of a pack, which it may change. */
export function checkShape(rules: AnyRules, pack: Values): Shaped {
  const schema = packSchemas(rules).pack;
  const typed = new Map<string, string>();
  const slips: Issue[] = [];
  const asWritten = (path: Path) =>
    path.map((key, index) => typed.get(JSON.stringify(path.slice(0, index + 1))) ?? key);
  for (let round = 1; ; round++) {
    const { output, issues } = check(schema, pack);
    const before = slips.length;
    for (const { code, path, message, meant } of round < MAX_ROUNDS ? issues : []) {
      const parent = path.slice(0, -1);
      if (!meant || !rename(valueAt(pack, parent), path.at(-1) as string, meant)) continue;
      slips.push({ code, path: asWritten(path), message });
      typed.set(JSON.stringify([...parent, meant]), path.at(-1) as string);
    }
    if (slips.length > before && slips.length <= MAX_ISSUES) continue;
    // If a step's other keys do not fit the name that was guessed for it, it is the guess that is wrong.
    const guessed = new Set(
      slips.filter(({ code }) => code !== 'unknown-key').map(({ path }) => path.slice(0, -1).join()),
    );
    const isMisfit = ({ code, path }: Issue) =>
      code.endsWith('-key') && guessed.has(asWritten(path).slice(0, -1).join());
    const plain = issues
      .filter((issue) => !isMisfit(issue))
      .map(({ code, path, message }) => ({ code, path, message }));
    // What valibot makes of a faulty record is not plain JSON, so then the meaning is read from the input.
    return { pack: issues.length ? pack : (output as Values), issues: plain, slips, asWritten };
  }
}

function valueAt(value: Value, path: Path): Value {
  return path.reduce<Value>((owner, key) => (owner as Values)[key] as Value, value);
}

function rename(owner: Value, from: string, to: string): boolean {
  if (!isRecord(owner) || Object.hasOwn(owner, to)) return false;
  const members = owner as Record<string, Value>;
  members[to] = members[from] as Value;
  return delete members[from];
}
