import type { Shape } from '../core/fields.js';
import { isList, isRecord, isSame, own, type Value, type Values } from '../core/json.js';
import type { State } from '../core/sheets.js';
import { oneLine, textOf } from '../core/text.js';
import type { Modifier } from '../dice/faces.js';
import { entriesIn } from '../engine/content.js';
import type { AnyRules } from '../engine/rules.js';
import { effectOf } from '../engine/run/reactions.js';
import { readField } from '../engine/sheets/fields.js';
import { kindOf, knownKind, nameOf } from '../engine/sheets/sheets.js';

/** Puts a field's value in one line of plain text, with names in place of ids, for a sheet in a chat or a terminal. */
export function describeField(rules: AnyRules, state: State, id: string, field: string): string {
  const value = readField(rules, state, id, field);
  return oneLine(inFull(rules, state, rules.fields[knownKind(state, id)]?.[field], value)) || 'none';
}

/** A record is its name, if it has one, and then each other member that is not blank. */
function inFull(rules: AnyRules, state: State, shape: Shape | undefined, value: Value, inside = false): string {
  if (isList(value))
    return (value as Value[]).map((entry) => inFull(rules, state, partOf(shape, ''), entry, true)).join(', ');
  if (!isRecord(value) || value.lasts) return textOf(named(rules, state, shape, value, inside));
  const head = inside ? nameKey(value) : undefined;
  const members = Object.entries(value).flatMap(([key, member]) => {
    const text = key === head || member === false ? '' : inFull(rules, state, partOf(shape, key), member, true);
    return text ? `${labelOf(state, shape, key)}${member === true ? '' : ` ${text}`}` : [];
  });
  if (!head) return members.join(', ');
  return textOf(named(rules, state, shape, value)) + (members.length ? ` (${members.join(', ')})` : '');
}

function nameKey(record: Values): string | undefined {
  return ['name', 'source', 'text', ...Object.keys(record)].find((key) => own(record, key));
}

function labelOf(state: State, shape: Shape | undefined, key: string): string {
  return shape?.type === 'record' && shape.of ? nameOf(state, key) : (partOf(shape, key)?.label ?? key);
}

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
    const describeKey = (key: string) =>
      `${labelOf(state, shape, key)} ${describeChange(rules, state, partOf(shape, key), own(from, key) ?? null, own(to, key) ?? null)}`;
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
    const effect = value.lasts && effectOf(value as Modifier);
    if (effect) return `${effect} (${textOf(value.source)})`;
    const key = nameKey(value) ?? '';
    return named(rules, state, partOf(shape, key), own(value, key) ?? null, true);
  }
  if (typeof value !== 'string' || shape?.type !== 'text') return value;
  if (shape.from) return own(entriesIn(rules, shape.from), value)?.name ?? value;
  return inside && !shape.options && kindOf(state, value) ? nameOf(state, value) : value;
}
