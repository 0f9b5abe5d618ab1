import type * as v from 'valibot';
import { check } from '../check/shape/check.js';
import type { Issue, Path } from '../core/errors.js';
import { isRecord } from '../core/json.js';
import { oneLine } from '../core/text.js';
import type { Credit } from '../format/move.js';
import { collectionSchema, type Source } from './schema.js';

/** What has been found wrong so far, and what has been left out. */
export interface Reading {
  readonly issues: Issue[];
  readonly warnings: Issue[];
}

/** A table, move or asset whose shape has been checked, and where it stands in the package. */
export interface Item<Data> {
  readonly data: Data;
  readonly path: Path;
  /** The name of the collection that it is in. */
  readonly group: string;
}

export function warn({ warnings }: Reading, code: string, path: Path, message: string): undefined {
  warnings.push({ code, path, message: oneLine(message) });
}

/** The value, if it has this shape. */
export function read<Data>(
  reading: Reading,
  schema: v.GenericSchema<unknown, Data>,
  value: unknown,
  path: Path,
): Data | undefined {
  const { output, issues } = check(schema, value, path);
  reading.issues.push(...issues.slice(0, 100));
  return issues.length ? undefined : (output as Data);
}

/** The members of one part of a package, which may be absent. */
export function membersOf(reading: Reading, part: unknown, path: Path): [string, unknown][] {
  if (isRecord(part)) return Object.entries(part);
  if (part !== undefined && part !== null) {
    reading.issues.push({ code: 'wrong-type', path, message: `"${path.at(-1)}" must be an object.` });
  }
  return [];
}

type Sourced = { readonly _source?: Source | null | undefined };

/** The contents of some collections, however deep. An item with no source of its own, such as a column, has its collection's. */
export function itemsIn<Data extends Sourced>(
  reading: Reading,
  schema: v.GenericSchema<unknown, Data>,
  collections: unknown,
  at: Path,
  inherited?: Source | null,
): Item<Data>[] {
  return membersOf(reading, collections, at).flatMap(([key, value]) => {
    const collection = read(reading, collectionSchema, value, [...at, key]);
    if (!collection) return [];
    const source = collection._source ?? inherited;
    const items = Object.entries(collection.contents).flatMap(([name, member]) => {
      const path = [...at, key, 'contents', name];
      const data = read(reading, schema, member, path);
      return data ? [{ data: { ...data, _source: data._source ?? source }, path, group: collection.name ?? key }] : [];
    });
    return [...items, ...itemsIn(reading, schema, collection.collections, [...at, key, 'collections'], source)];
  });
}

export function creditOf({ title, authors, license, url }: Source): Credit {
  return {
    ...(title && { title }),
    ...(authors.length && { authors: authors.map(({ name }) => name) }),
    ...(license && { license }),
    ...(url && { url }),
  };
}
