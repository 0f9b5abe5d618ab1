import { lookUp, oneOf } from '../../core/checks.js';
import { asRecord, conform, safeKey } from '../../core/conform.js';
import { type Path, quote } from '../../core/errors.js';
import type { Field, Shape, Shapes } from '../../core/fields.js';
import { copy, isList, own, type Value, type Values } from '../../core/json.js';
import type { Reader } from './reader.js';

/** Whatever a pack adds is named `pack:id`. */
export function isFromPack(id: unknown): boolean {
  return typeof id === 'string' && /^[^:\s]+:\S/.test(id);
}

/** Checks a stored value as `conform` checks a given one, but finds every fault, fills nothing in, and keeps packs' ids. */
function readValue(reader: Reader, shape: Shape, value: unknown, path: Path): Value | undefined {
  if (shape.type === 'list' && isList(value)) {
    const items = Array.from(value, (item, index) => readValue(reader, shape.of, item, [...path, index]));
    if (items.includes(undefined)) return undefined;
    // The entries have been checked, which leaves the list's own length and repeats.
    const standIns = items.map((item, index) => (typeof item === 'object' ? index : items.indexOf(item)));
    return reader.check(() => conform({ ...shape, of: { type: 'number' } }, standIns, path)) && (items as Value[]);
  }
  if (shape.type === 'record') {
    if (shape.fields) return readRecord(reader, shape.fields, value, path);
    const entries = Object.entries(reader.check(() => asRecord(value, path)) ?? {}).map(([key, item]) => [
      reader.check(() => safeKey(key, path)),
      readValue(reader, shape.of, item, [...path, key]),
    ]);
    return Object.fromEntries(entries);
  }
  if (shape.type === 'text' && shape.from && isFromPack(value) && !shape.options?.includes(value as string)) {
    return keep(reader, value as string, value as string, path);
  }
  return reader.check(() => conform(shape, value, path));
}

/** Reads a sheet, or a record with fixed keys, in the order that it was stored in. */
export function readRecord(reader: Reader, shapes: Shapes, value: unknown, path: Path): Values | undefined {
  const stored = reader.check(() => asRecord(value, path));
  if (!stored) return undefined;
  const record: Record<string, Value | undefined> = {};
  for (const [name, member] of Object.entries(stored)) {
    const at = [...path, name];
    if (isFromPack(name) && !own(shapes, name)) {
      record[name] = keep(reader, name, member, at);
      continue;
    }
    const field = reader.check(() => lookUp(shapes, name, 'field', at)) as Field | undefined;
    if (field?.readOnly) reader.fault('read-only', at, `${name} is worked out from other fields. Take it out.`);
    else if (field && member !== undefined) record[name] = readValue(reader, field, member, at);
  }
  for (const [name, field] of Object.entries(shapes) as [string, Field][]) {
    if (own(stored, name) !== undefined || field.optional || field.readOnly || field.ability) continue;
    const at = [...path, name];
    reader.fault('missing-field', at, `${at.join('.')} is missing. Put its value back.`);
  }
  return record as Values;
}

export function refuseOthers(reader: Reader, stored: Values, keys: readonly string[], path: Path): void {
  for (const key of Object.keys(stored)) reader.check(() => oneOf(key, keys, 'key', [...path, key]));
}

function keep(reader: Reader, id: string, value: Value, path: Path): Value {
  reader.warn(
    'kept-pack-data',
    path,
    `These rules have no ${quote(id)}. It is kept, and does nothing until its pack is back.`,
  );
  return copy(value);
}
