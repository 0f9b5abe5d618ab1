import { asNumber } from '../check/shape/parts.js';
import { attempt, type Path, quote, refuse } from '../core/errors.js';
import { isRecord, own, type Value, type Values } from '../core/json.js';
import { type AnyRules, newGame, type State } from '../index.js';
import type { FileResult, Source } from './source.js';

const KINDS = { characters: 'character', ships: 'ship', foes: 'foe' } as const;

/** Starts a game from a setup file, in which a pack's fields need no prefix and a number may be in quotes. */
export function readSetup(rules: AnyRules, { value, issues, warnings, locate }: Source): FileResult<State> {
  if (value === undefined) return { ok: false, issues: [...issues] };
  const typedKeys = new Map<string, string>();

  function withPrefixes(sheet: Value, kind: keyof AnyRules['fields'], path: Path): Value {
    const fields = Object.keys(rules.fields[kind] ?? {});
    return mapRecord(sheet, (key, member) => {
      const [field = key, other] = fields.includes(key) ? [] : fields.filter((name) => name.endsWith(`:${key}`));
      if (other)
        refuse('ambiguous-field', `Two packs have a field ${quote(key)}. Write ${field} or ${other}.`, [...path, key]);
      if (field !== key && own(sheet as Values, field) !== undefined)
        refuse('duplicate-key', `${quote(key)} and ${quote(field)} are the same field. Keep one.`, [...path, key]);
      typedKeys.set([...path, field].join(), key);
      return [field, own(rules.fields[kind] ?? {}, field)?.type === 'number' ? asNumber(member) : member];
    });
  }

  const result = attempt(() => {
    const setup = mapRecord(value, (part, sheets) => {
      const kind = own(KINDS, part);
      if (!kind) return [part, part === 'crew' ? withPrefixes(sheets, part, [part]) : sheets];
      return [part, mapRecord(sheets, (id, sheet) => [id, withPrefixes(sheet, kind, [part, id])])];
    });
    return newGame(rules, setup as object);
  });
  if (result.ok) return { ...result, warnings: [...warnings] };
  const asTyped = (path: Path) => path.map((key, index) => typedKeys.get(path.slice(0, index + 1).join()) ?? key);
  return { ok: false, issues: result.issues.map((issue) => locate({ ...issue, path: asTyped(issue.path) })) };
}

/** What is not a record is left for `newGame` to refuse. */
function mapRecord(value: Value, change: (key: string, member: Value) => [string, Value]): Value {
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).map(([key, member]) => change(key, member as Value)))
    : value;
}
