import { defaultOf } from './conform.js';
import type { Fields, RecordOf } from './fields.js';

/** A sheet with each stored field at its default. It needs no rules, so it adds little to a bundle. */
export function blankOf<F extends Fields>(fields: F): RecordOf<F> {
  const stored = Object.entries(fields).filter(([, { readOnly, optional }]) => !readOnly && !optional);
  return Object.fromEntries(stored.map(([name, field]) => [name, defaultOf(field)])) as RecordOf<F>;
}
