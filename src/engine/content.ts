import { own } from '../core/json.js';
import type { AnyRules } from './rules.js';

/** The rules' abilities, moves or tables, or the entries of a catalogue, by id. */
export function entriesIn(rules: AnyRules, from: string): Readonly<Record<string, { readonly name: string }>> {
  if (from === 'abilities' || from === 'moves' || from === 'tables') return rules[from];
  return own(rules.catalogs, from)?.entries ?? {};
}
