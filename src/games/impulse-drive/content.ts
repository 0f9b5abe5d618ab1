import { lookUp } from '../../core/checks.js';
import type { Fields } from '../../core/fields.js';
import { own, type Values } from '../../core/json.js';
import { catalogs, type Entries } from './catalogs.js';

export const settings = {
  shielding: { type: 'number', label: 'Damage that Ship Shielding takes', min: 0, max: 100, default: 1 },
  fuelPrice: { type: 'number', label: 'Guilders for a unit of fuel', min: 0, default: 100 },
  dockingFee: { type: 'number', label: 'Docking fee', min: 0, default: 100 },
  offerAssist: { type: 'flag', label: 'Offer Assist to allies before every roll', default: false },
} as const satisfies Fields;

/** The part of the rules that reducers read. Pass rules with packs as a reducer's last argument, and it uses their content. */
export interface Content {
  readonly catalogs: Readonly<Record<string, { readonly entries: Readonly<Record<string, Values>> }>>;
  readonly settings: Fields;
}

export const PRINTED: Content = { catalogs, settings };

const NOUNS = { archetypes: 'archetype', gear: 'gear', systems: 'system', drives: 'drive' };

export function entriesOf<K extends keyof Entries>(rules: Content, catalog: K): Readonly<Record<string, Entries[K]>> {
  return (rules.catalogs[catalog]?.entries ?? {}) as Record<string, Entries[K]>;
}

/** A catalogue's entry. An unknown id is refused. */
export function entryOf<K extends keyof Entries>(rules: Content, catalog: K, id: string): Entries[K] {
  return lookUp(entriesOf(rules, catalog), id, NOUNS[catalog]);
}

/** The entry that a sheet names. One from a pack that is no longer loaded keeps its place and does nothing. */
export function listedEntry<K extends keyof Entries>(rules: Content, catalog: K, id: string): Entries[K] {
  return own(entriesOf(rules, catalog), id) ?? ({ id, name: id } as Entries[K]);
}

export function settingOf(rules: Content, name: Exclude<keyof typeof settings, 'offerAssist'>): number {
  return (rules.settings[name] ?? settings[name]).default as number;
}
