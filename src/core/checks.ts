import { type Path, quote, refuse } from './errors.js';

/** Returns `value` if it is a whole number in range, and refuses it otherwise. By default, any amount from 0 up. */
export function whole(value: unknown, name: string, min = 0, max = Infinity, path?: Path): number {
  const isWhole = Number.isSafeInteger(value);
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (isWhole && (value as number) >= min && (value as number) <= max) return (value as number) + 0;
  const range = `${min > -Infinity ? ` from ${min}` : ''}${max < Infinity ? ` up to ${max}` : ''}`;
  return refuse(
    isWhole ? 'out-of-range' : 'wrong-type',
    `${name} must be a whole number${range}, not ${quote(value)}.`,
    path ?? [name],
  );
}

/** Refuses an id that names nothing, and lists the ids that would do. */
export function refuseUnknown(noun: string, id: unknown, known: readonly string[], path?: Path): never {
  const hint = known.length
    ? `Use one of: ${known.slice(0, 40).join(', ')}${known.length > 40 ? ', …' : '.'}`
    : 'There are none.';
  return refuse(`unknown-${noun}`, `Unknown ${noun} ${quote(id)}. ${hint}`, path);
}

/** Returns the entry that `id` names, and refuses an id that names none. */
export function lookUp<T>(entries: Readonly<Record<string, T>>, id: unknown, noun: string, path?: Path): T {
  if (typeof id === 'string' && Object.hasOwn(entries, id)) return entries[id] as T;
  return refuseUnknown(noun, id, Object.keys(entries), path);
}

/** Returns `value` if it is one of `options`, and refuses it otherwise. */
export function oneOf<T extends string>(value: unknown, options: readonly T[], noun: string, path?: Path): T {
  return options.includes(value as T) ? (value as T) : refuseUnknown(noun, value, options, path);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value)) + 0;
}
