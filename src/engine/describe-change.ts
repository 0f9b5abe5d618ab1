import type { Shape } from '../core/fields.js';
import { isList, isRecord, isSame, own, type Value } from '../core/json.js';
import type { State } from '../core/sheets.js';
import { textOf } from '../core/text.js';
import { entriesIn } from './content.js';
import type { AnyRules } from './rules.js';
import { kindOf, nameOf } from './sheets.js';

/** Puts a field's change in words. A list or record is described by what differs, since most of it seldom does. */
export function describeChange(
  rules: AnyRules,
  state: State,
  shape: Shape | undefined,
  from: Value,
  to: Value,
): string {
  const show = (value: Value, as: Shape | undefined) => textOf(named(rules, state, as, value)) || 'none';
  if (isRecord(from) && isRecord(to)) {
    const keys = Object.keys({ ...from, ...to }).filter((key) => !isSame(own(from, key), own(to, key)));
    const describeKey = (key: string) => {
      const part = partOf(shape, key);
      const label = shape?.type === 'record' && shape.of ? nameOf(state, key) : (part?.label ?? key);
      return `${label} ${describeChange(rules, state, part, own(from, key) ?? null, own(to, key) ?? null)}`;
    };
    return keys.map(describeKey).join(', ');
  }
  if (!isList(from) || !isList(to)) return `${show(from, shape)} → ${show(to, shape)}`;
  const lost = [...from] as Value[];
  const gained = (to as Value[]).filter((entry) => {
    const index = lost.findIndex((old) => isSame(old, entry));
    return index < 0 || !lost.splice(index, 1);
  });
  const entry = partOf(shape, '');
  const altered: string[] = [];
  // A record that went and one of the same name that came are one entry, changed.
  const added = gained.filter((after) => {
    const index = lost.findIndex((before) => isRecord(before) && show(before, entry) === show(after, entry));
    const [before] = index < 0 ? [] : lost.splice(index, 1);
    if (before) altered.push(`(${show(after, entry)}) ${describeChange(rules, state, entry, before, after)}`);
    return !before;
  });
  const parts = [
    ...altered,
    added.length && `gains ${show(added, shape)}`,
    lost.length && `loses ${show(lost, shape)}`,
  ];
  return parts.filter(Boolean).join('; ') || 'reordered';
}

function partOf(shape: Shape | undefined, key: string): Shape | undefined {
  if (shape?.type === 'list') return shape.of;
  return shape?.type === 'record' ? (shape.of ?? own(shape.fields, key)) : undefined;
}

/** The value with names in place of ids, and words in place of flags. A record stands for its name, or else its first member. */
function named(rules: AnyRules, state: State, shape: Shape | undefined, value: Value, inside = false): Value {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (isList(value)) return (value as Value[]).map((entry) => named(rules, state, partOf(shape, ''), entry, true));
  if (isRecord(value)) {
    const key = ['name', 'source', 'text', ...Object.keys(value)].find((name) => own(value, name)) ?? '';
    return named(rules, state, partOf(shape, key), own(value, key) ?? null, true);
  }
  if (typeof value !== 'string' || shape?.type !== 'text') return value;
  if (shape.from) return own(entriesIn(rules, shape.from), value)?.name ?? value;
  return inside && !shape.options && kindOf(state, value) ? nameOf(state, value) : value;
}
