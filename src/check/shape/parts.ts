import * as v from 'valibot';
import { MAX_TEXT } from '../../core/conform.js';
import { quote } from '../../core/errors.js';
import { isRecord, type Values } from '../../core/json.js';
import { meantKey, nearest } from '../suggest.js';

// Each schema's message says only what is wanted, as in "a list". `check` makes a sentence of it.

export type Schema = v.GenericSchema;
export type Entries = Readonly<Record<string, Schema>>;

/** What is wrong with one key of an object, and the key that was probably meant. */
export interface KeyFault {
  readonly key: string;
  readonly code: string;
  readonly message: string;
  readonly meant?: string | undefined;
}

/** How many faults one check puts into words. */
export const MAX_FAULTS = 500;

export const text: Schema = v.pipe(v.string('text'), v.maxLength(MAX_TEXT, `text of at most ${MAX_TEXT} characters`));
export const words: Schema = v.pipe(
  v.string('text'),
  v.minLength(1, 'at least one character long'),
  v.maxLength(MAX_TEXT, `text of at most ${MAX_TEXT} characters`),
);
export const flag: Schema = v.boolean('true or false');
export const yes: Schema = v.literal(true, 'true');

export function wholeNumber(min = -Infinity, max = Infinity): Schema {
  const wanted = `a whole number${min > -Infinity ? ` from ${min}` : ''}${max < Infinity ? ` up to ${max}` : ''}`;
  return v.pipe(
    v.number(wanted),
    v.integer(wanted),
    v.minValue(Math.max(min, Number.MIN_SAFE_INTEGER), wanted),
    v.maxValue(Math.min(max, Number.MAX_SAFE_INTEGER), wanted),
  );
}

const NUMERAL = /^ *[-+−–]? *[0-9]{1,15} *$/;

/** Reads `"+1"` and `"−2"` as numbers, and leaves anything else as it is. */
export function asNumber<T>(value: T): T | number {
  if (typeof value !== 'string' || !NUMERAL.test(value)) return value;
  return Number(value.replace(/[−–]/, '-').replaceAll(' ', '')) + 0;
}

/** A whole number as people write it: `1` or `"+1"`. */
export function writtenNumber(min?: number, max?: number): Schema {
  const number = wholeNumber(min, max);
  const read = v.pipe(v.unknown(), v.transform(asNumber), number);
  return either([number, v.pipe(v.string(), v.regex(NUMERAL))], () => read);
}

export function keyword(...options: string[]): Schema {
  return v.picklist(options, ({ input }) => {
    const meant = typeof input === 'string' && nearest(input, options);
    return meant ? `${quote(meant)}` : `one of ${options.join(', ')}`;
  });
}

/** Any text, for which an editor offers these. Whether it names anything is a question of meaning. */
export function suggesting(known: readonly string[], schema = text): Schema {
  return known.length ? either([v.picklist(known), schema], () => schema) : schema;
}

export function list(item: Schema, max?: number): Schema {
  const items = v.array(item, 'a list');
  return max === undefined ? items : v.pipe(items, v.maxLength(max, `a list of at most ${max} entries`));
}

/** Marks a key as optional, and describes it for editors. */
export function may(schema: Schema, description?: string): Schema {
  return v.optional(description ? must(schema, description) : schema);
}

export function must(schema: Schema, description: string): Schema {
  return v.pipe(schema, v.description(description));
}

/**
 * One of several forms. `pick` says which the input was meant to be, so that a mistake is reported once and not
 * once for each form. JSON Schema is generated with no input, and gets them all.
 */
export function either(forms: readonly Schema[] | (() => readonly Schema[]), pick: (input: unknown) => Schema): Schema {
  let union: Schema | undefined;
  return v.lazy((input) => {
    if (input !== undefined) return pick(input);
    union ??= v.union(typeof forms === 'function' ? forms() : forms, 'a value');
    return union;
  });
}

/** An object with these keys and no others. `noun` says what it is, as in "a move". */
export function object(noun: string, entries: Entries, stray?: (key: string) => string | undefined): Schema {
  const keys = Object.keys(entries);
  const faults = (input: Values) => {
    const strays = Object.keys(input).filter((key) => !Object.hasOwn(entries, key));
    return strays.map((key) => (): KeyFault => {
      const absent = keys.filter((name) => !Object.hasOwn(input, name));
      const needed = absent.filter((name) => entries[name]?.type !== 'optional');
      const isSwap = needed.length === 1 && strays.length === 1;
      const reason = stray?.(key);
      const meant = reason ? undefined : (meantKey(key, absent) ?? (isSwap ? needed[0] : undefined));
      const advice =
        reason ?? (meant ? `Did you mean ${quote(meant)}?` : `It may have: ${keys.join(', ') || 'nothing'}.`);
      return { key, code: 'unknown-key', message: `${quote(key)} does not belong in ${noun}. ${advice}`, meant };
    });
  };
  // Valibot's own strict object stops at the first stray key, and takes a list for an object.
  return v.pipe(anObject(noun), v.looseObject(entries, noun) as Schema, keyFaults(faults));
}

/** An object with any keys. Unlike valibot's record, it keeps a key named `constructor`. */
export function record(member: Schema, key: v.GenericSchema<string> = v.string()): Schema {
  const members = v.map(v.pipe(key, v.notValue('__proto__', 'another name')), member);
  const read = v.pipe(
    anObject('a set of names and values'),
    v.transform((input) => new Map<string, unknown>(Object.entries(input as Values))),
    members,
    v.transform((entries) => Object.fromEntries(entries)),
  );
  return either([v.record(key, member)], () => read);
}

/** Reports faults in an object's keys, whatever else is wrong with it. Looking for what was meant is slow, so each waits to be asked. */
export function keyFaults(find: (input: Values) => readonly (() => KeyFault)[]) {
  return v.rawCheck<unknown>(({ dataset: { value }, addIssue }) => {
    if (isRecord(value))
      for (const fault of find(value).slice(0, MAX_FAULTS)) addIssue({ input: fault, message: 'a known key' });
  });
}

function anObject(noun: string): Schema {
  return v.custom(isRecord, noun);
}
