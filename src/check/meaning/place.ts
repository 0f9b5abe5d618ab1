import { type Issue, type Path, quote } from '../../core/errors.js';
import type { Shape } from '../../core/fields.js';
import { isList, isRecord, type Value, type Values } from '../../core/json.js';
import { oneLine } from '../../core/text.js';
import type { AnyRules } from '../../engine/rules.js';
import { hint } from '../suggest.js';
import { type Entry, Names } from './names.js';

/** What a value should be. For a `lenient` one, text that names nothing is left as it is. */
export type Want = Shape & { readonly lenient?: boolean };

/** One pass over a pack. */
export interface Reading {
  readonly rules: AnyRules;
  readonly names: ReadonlyMap<string, Names>;
  /** Whether names come out as the extended rules have them, or as the pack should write them. */
  readonly prefixing: boolean;
  /** The sort of id that each variable turns out to hold, by `item/name`. It is kept from one pass to the next. */
  readonly uses: Map<string, Want>;
  /** The variables that are compared with something, by `item/name`. */
  readonly compared: Set<string>;
  /** The variables of all moves, which an ability or a table row may find around it. */
  readonly around: ReadonlyMap<string, Want | undefined>;
  readonly issues: Issue[];
  readonly warnings: Issue[];
}

/** Where in a pack a value is. */
export interface Place extends Reading {
  readonly path: Path;
  /** The move, table or ability that it is part of, such as `moves.hot-wire`. */
  readonly item: string;
  /** The variables that may have been set by now. */
  readonly vars: Map<string, Want | undefined>;
  /** In a reaction: whether it is offered before the dice or after. */
  readonly moment?: Value;
  /** Nothing found here is reported, so no time goes on what was meant. */
  readonly isQuiet?: true;
}

/**
 * Checks what a value means, and returns it with each name in its proper form. A value of the wrong shape has
 * been reported already, so a reader passes over it.
 */
export type Reader = (value: Value, at: Place) => Value;

/** Past this many issues, more would help nobody. */
export const MAX_ISSUES = 200;

/** Once there are too many issues to show, reading on would only cost time. */
export function isHopeless({ issues }: Reading): boolean {
  return issues.length > MAX_ISSUES;
}

export function into(at: Place, ...keys: Path): Place {
  return { ...at, path: [...at.path, ...keys] };
}

/** The same place, for a look that reports nothing. */
export function quietly(at: Place): Place {
  return { ...at, issues: [], warnings: [], vars: new Map(at.vars), isQuiet: true };
}

export function fail({ issues, path }: Place, code: string, message: string): void {
  if (issues.length <= MAX_ISSUES) issues.push({ code, path, message: oneLine(message) });
}

export function warn(at: Place, code: string, message: string): void {
  fail({ ...at, issues: at.warnings }, code, message);
}

/** Reads the members that `readers` names, in its order, and keeps the rest. */
export function members(value: Value, at: Place, readers: Readonly<Record<string, Reader>>): Value {
  if (!isRecord(value) || isHopeless(at)) return value;
  const read = { ...value };
  for (const [key, reader] of Object.entries(readers)) {
    if (Object.hasOwn(value, key)) read[key] = reader(value[key] as Value, into(at, key));
  }
  return read;
}

export function having(readers: Readonly<Record<string, Reader>>): Reader {
  return (value, at) => members(value, at, readers);
}

/** Reads each entry of a list, or a lone value. */
export function each(reader: Reader): Reader {
  return (value, at) =>
    isList(value)
      ? (value as Value[]).map((item, index) => (isHopeless(at) ? item : reader(item, into(at, index))))
      : reader(value, at);
}

/** Reads a record whose keys are names too. */
export function pairs(reader: (key: string, value: Value, at: Place) => readonly [string, Value]): Reader {
  return (record, at) => {
    if (!isRecord(record)) return record;
    const read = new Map<string, Value>();
    for (const [written, member] of Object.entries(record)) {
      if (isHopeless(at)) break;
      const [key, value] = reader(written, member, into(at, written));
      if (read.has(key)) fail(into(at, written), 'duplicate-id', `${quote(key)} is given twice. Remove one.`);
      read.set(key, value);
    }
    return Object.fromEntries(read);
  };
}

export function namesOf(at: Reading, sort: string): Names {
  return at.names.get(sort) ?? new Names([], '');
}

export function spell(entry: Entry, at: Reading): string {
  return at.prefixing ? entry.id : entry.written;
}

const NOUNS: Readonly<Record<string, string>> = {
  moves: 'move',
  'moves and tags': 'move',
  tables: 'table',
  abilities: 'ability',
  reactions: 'reaction',
  stats: 'stat',
  tags: 'tag',
};

/** The entry that a name refers to. A name that refers to none is reported. */
export function resolve(sort: string, name: string, at: Place): Entry | undefined {
  const names = namesOf(at, sort);
  const entry = names.find(name);
  if (entry || at.isQuiet || isHopeless(at)) return entry;
  const [head, kind] = sort.split('.');
  const noun = head === 'fields' ? 'field' : (NOUNS[sort] ?? 'entry');
  const what = noun === 'entry' ? `entry of ${sort}` : kind ? `${kind} field` : noun;
  const known = names.entries.map(({ written }) => written);
  // Any number can be rolled, but the stats are the ones to offer first.
  if (sort === 'stats') known.sort((a, b) => Number(at.rules.stats.includes(b)) - Number(at.rules.stats.includes(a)));
  fail(
    at,
    `unknown-${noun}`,
    `There is no ${what} called ${quote(name)}. ${forgotDollar(name, at) ?? hint(name, known)}`,
  );
  return undefined;
}

/** Reads the name of a move, table, field or the like. */
export function reference(sort: string): Reader {
  return (value, at) => {
    const entry = typeof value === 'string' && resolve(sort, value, at);
    return entry ? spell(entry, at) : value;
  };
}

/** If this text is the name of a variable, says how to use it as one. */
export function forgotDollar(text: string, at: Place): string | undefined {
  return at.vars.has(text.split('.')[0] as string) ? `Did you mean ${quote(`$${text}`)}?` : undefined;
}

/** Reports each id that an earlier entry of the list has. */
export function checkUnique(items: Value | undefined, at: Place, seen = new Set<Value | undefined>()): void {
  for (const [index, item] of (isList(items) ? (items as Value[]) : []).entries()) {
    const id = isRecord(item) ? (item as Values).id : item;
    if (typeof id === 'string' && seen.has(id)) {
      fail(
        isRecord(item) ? into(at, index, 'id') : into(at, index),
        'duplicate-id',
        `${quote(id)} is used twice here. Give one of them another id.`,
      );
    }
    seen.add(id);
  }
}
