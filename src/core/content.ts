import { lookUp, whole } from './checks.js';
import type { Path } from './errors.js';
import type { Fields } from './fields.js';
import type { Values } from './json.js';
import type { Template } from './phrase.js';

/**
 * The part of a game's rules that reducers read. A reducer that packs bear on takes the rules as its last argument,
 * and goes by the printed game without them.
 */
export interface Content {
  readonly catalogs?: Readonly<Record<string, { readonly entries: Readonly<Record<string, Values>> }>>;
  readonly settings?: Fields;
  readonly abilities?: Readonly<Record<string, { readonly id: string; readonly group?: string }>>;
}

/** No rules were given. Each reducer then imports only the catalogues that it reads, which keeps its bundle small. */
export const PRINTED: Content = {};

export type Named = { readonly id: string; readonly name: string };

/** One of a game's catalogues, with the entries that it has before any pack. */
export interface PrintedCatalog<Entry> {
  readonly id: string;
  /** What one entry is called in a refusal. */
  readonly noun: Template;
  readonly entries: Readonly<Record<string, Entry>>;
}

export function entriesOf<Entry>(rules: Content, printed: PrintedCatalog<Entry>): Readonly<Record<string, Entry>> {
  return (rules.catalogs?.[printed.id] ?? printed).entries as Record<string, Entry>;
}

/** A catalogue's entry. An unknown id is refused. */
export function entryOf<Entry>(rules: Content, printed: PrintedCatalog<Entry>, id: string, path?: Path): Entry {
  return lookUp(entriesOf(rules, printed), id, printed.noun, path);
}

/** A setting that is a number. One outside its printed range is refused. */
export function settingOf<Name extends string>(
  rules: Content,
  printed: Readonly<Record<NoInfer<Name>, { readonly default: number; readonly min: number; readonly max?: number }>>,
  name: Name,
): number {
  const usual = printed[name];
  return whole((rules.settings?.[name] ?? usual).default, name, usual.min, usual.max);
}

/** Whatever a pack adds is named `pack:id`. */
export function isFromPack(id: unknown): boolean {
  return typeof id === 'string' && /^[^:\s]+:\S/.test(id);
}
