import type { Issue, Path } from '../../core/errors.js';
import { isRecord, own, type Value, type Values } from '../../core/json.js';
import type { AnyRules } from '../../engine/rules.js';
import type { BANDS } from '../../format/steps.js';
import { fold } from '../suggest.js';
import { check } from './check.js';
import { packSchemas } from './pack.js';
import { MAX_ISSUES } from './parts.js';

/** A pack after its check of shape, with its misspelt keys put right so that they cause no further issues. */
export interface ShapedPack {
  readonly pack: Values;
  /** Their paths are those of the corrected pack. */
  readonly issues: readonly Issue[];
  /** The misspelt keys, at the paths that the author wrote. */
  readonly misspellings: readonly Issue[];
  /** Turns a path in the corrected pack into the one that the author wrote. */
  asWritten(path: Path): Path;
}

/** What is under an unknown key is not checked until the key is corrected, so each level of nesting takes a round. */
const MAX_ROUNDS = 16;

/** How rulebooks head the outcomes of a 2d6 roll. */
export const BAND_HEADINGS: Readonly<Record<string, (typeof BANDS)[number]>> = {
  '13+': 'critical',
  '10+': 'strong-hit',
  '7+': 'hit',
  '7-9': 'weak-hit',
  '7–9': 'weak-hit',
  '6-': 'miss',
  '6–': 'miss',
};

/** Whether a key can only be another way of writing this one, as `Miss` and `6-` are of `miss`. */
function isSpellingOf(key: string, meant: string, rules: AnyRules): boolean {
  return fold(key) === fold(meant) || (own(BAND_HEADINGS, key) === meant && '2d6' in rules.rolls);
}

/** Checks the shape of a private copy of a pack, and corrects its keys in place. */
export function checkShape(rules: AnyRules, pack: Values): ShapedPack {
  const schema = packSchemas(rules).pack;
  const writtenKeys = new Map<string, string>();
  const misspellings: Issue[] = [];
  const asWritten = (path: Path) =>
    path.map((key, index) => writtenKeys.get(JSON.stringify(path.slice(0, index + 1))) ?? key);
  for (let round = 1; ; round++) {
    const { output, issues } = check(schema, pack);
    const before = writtenKeys.size;
    for (const { code, path, message, meant } of round < MAX_ROUNDS ? issues : []) {
      const [parent, key] = [path.slice(0, -1), path.at(-1) as string];
      if (!meant || !rename(memberAt(pack, parent), key, meant)) continue;
      if (!isSpellingOf(key, meant, rules)) misspellings.push({ code, path: asWritten(path), message });
      writtenKeys.set(JSON.stringify([...parent, meant]), key);
    }
    if (writtenKeys.size > before && misspellings.length <= MAX_ISSUES) continue;
    // If a step's other keys do not fit the name that was guessed for it, it is the guess that is wrong.
    const guessed = new Set(
      misspellings.filter(({ code }) => code !== 'unknown-key').map(({ path }) => path.slice(0, -1).join()),
    );
    const followsFromGuess = ({ code, path }: Issue) =>
      code.endsWith('-key') && guessed.has(asWritten(path).slice(0, -1).join());
    const remaining = issues
      .filter((issue) => !followsFromGuess(issue))
      .map(({ code, path, message }) => ({ code, path, message }));
    // What valibot makes of a faulty record is not plain JSON, so then the meaning is read from the input.
    return { pack: issues.length ? pack : (output as Values), issues: remaining, misspellings, asWritten };
  }
}

function memberAt(value: Value, path: Path): Value {
  return path.reduce<Value>((owner, key) => (owner as Values)[key] as Value, value);
}

function rename(owner: Value, from: string, to: string): boolean {
  if (!isRecord(owner) || Object.hasOwn(owner, to)) return false;
  const members = owner as Record<string, Value>;
  members[to] = members[from] as Value;
  return delete members[from];
}
