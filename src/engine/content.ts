import { own } from '../core/json.js';
import type { AnyRules } from './rules.js';

/** The rules' abilities, moves or tables, their `moves and abilities` together, or the entries of a catalogue, by id. */
export function entriesIn(rules: AnyRules, from: string): Readonly<Record<string, { readonly name: string }>> {
  if (from === 'abilities' || from === 'moves' || from === 'tables') return rules[from];
  if (from === 'moves and abilities') return { ...rules.abilities, ...rules.moves };
  return own(rules.catalogs, from)?.entries ?? {};
}
