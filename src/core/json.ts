/** Any JSON value. Sheets, prompts, events and paused moves hold nothing else. */
export type Value = null | boolean | number | string | readonly Value[] | { readonly [key: string]: Value };

/** A JSON object. */
export type Values = { readonly [key: string]: Value };

/** Looks up a key from outside, so that `constructor` or `__proto__` finds nothing inherited. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  const value = record?.[key];
  return value !== undefined && Object.hasOwn(record as object, key) ? value : undefined;
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function isRecord(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads "one or several" as a list, and nothing as an empty one. */
export function listOf<T>(value: T | readonly T[] | null | undefined): readonly T[] {
  if (value === null || value === undefined) return [];
  return isList(value) ? (value as readonly T[]) : [value as T];
}

/** A deep copy as JSON would hold it, with no `undefined` or `-0`. Unlike `structuredClone`, it accepts an Immer draft. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value === 0 ? (0 as T) : value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const clone: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const member = (value as Values)[key];
    if (member !== undefined && key !== '__proto__') clone[key] = copy(member);
  }
  return clone as T;
}

/** Whether two values are equal, whatever the order of their keys. */
export function isSame(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  return isRecord(a) && isRecord(b) && Object.keys({ ...a, ...b }).every((key) => isSame(own(a, key), own(b, key)));
}

/** A record's keys in a fixed order. Some stores reorder keys, so rules never go by the order that they come in. */
export function idsOf(record: object): string[] {
  return Object.keys(record).sort();
}

export function byId<T extends { readonly id: string }>(items: readonly T[] = []): Record<string, T> {
  return Object.fromEntries(items.map((item) => [item.id, item]));
}
