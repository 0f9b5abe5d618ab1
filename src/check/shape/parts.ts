import * as v from 'valibot';
import { MAX_TEXT } from '../../core/conform.js';
import { quote } from '../../core/errors.js';
import { isList, isRecord, type Values } from '../../core/json.js';
import { meantKey, nearest } from '../suggest.js';

// Each schema's message says only what is wanted, as in "a list". `check` makes a sentence of it.

export type Schema = v.GenericSchema;

/** A schema for each key of a type. A key that is added to the type does not compile until it has one. */
export type Entries<T = Values> = { readonly [Key in keyof T]-?: Schema };

/** What is wrong with one key of an object, and the key that was probably meant. */
export interface KeyIssue {
  readonly key: string;
  readonly code: string;
  readonly message: string;
  readonly meant?: string | undefined;
}

/** Past this many issues, more would help nobody. */
export const MAX_ISSUES = 200;

/** How many issues one check puts into words. */
export const MAX_SHAPE_ISSUES = 500;

export const text: Schema = v.pipe(v.string('text'), v.maxLength(MAX_TEXT, `text of at most ${MAX_TEXT} characters`));
export const nonEmptyText: Schema = v.pipe(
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
  return readAs(asNumber, wholeNumber(min, max), NUMERAL);
}

const FLAG_WORD = /^([Yy]es|YES|[Nn]o|NO)$/;

/** Reads `yes` and `no` as flags, and leaves anything else as it is. */
export function asFlag<T>(value: T): T | boolean {
  return typeof value === 'string' && FLAG_WORD.test(value) ? /^y/i.test(value) : value;
}

/** A flag as people write it: `true` or `yes`. */
export const writtenFlag: Schema = readAs(asFlag, flag, FLAG_WORD);

/** A value that may also be written as text of this pattern, which `read` converts. */
export function readAs(read: (input: unknown) => unknown, schema: Schema, pattern: RegExp): Schema {
  const converting = v.pipe(v.unknown(), v.transform(read), schema);
  return either([schema, v.pipe(v.string(), v.regex(pattern))], () => converting);
}

export function keyword(...options: string[]): Schema {
  return v.picklist(options, ({ input }) => {
    const meant = typeof input === 'string' && nearest(input, options);
    return meant ? `${quote(meant)}` : `one of ${options.join(', ')}`;
  });
}

/** Any text, for which an editor offers these. Whether it names anything is a question of meaning. */
export function withSuggestions(known: readonly string[], schema = text): Schema {
  return known.length ? either([v.picklist(known), schema], () => schema) : schema;
}

export function list(item: Schema, max?: number): Schema {
  const items = v.array(item, 'a list');
  return max === undefined ? items : v.pipe(items, v.maxLength(max, `a list of at most ${max} entries`));
}

/** Marks a key as optional, and describes it for editors. */
export function optional(schema: Schema, description?: string): Schema {
  return v.optional(description ? required(schema, description) : schema);
}

/** Describes a key that must be given. */
export function required(schema: Schema, description: string): Schema {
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

/** An object with these keys and no others. `noun` says what it is, as in "a move". `adviseOn` may say where an unknown key belongs. */
export function object<T = Values>(
  noun: string,
  schemas: NoInfer<Entries<T>>,
  adviseOn?: (key: string) => string | undefined,
): Schema {
  const entries = schemas as Entries;
  const keys = Object.keys(entries);
  const faults = (input: Values) => {
    const unknownKeys = Object.keys(input).filter((key) => !Object.hasOwn(entries, key));
    return unknownKeys.map((key) => (): KeyIssue => {
      const absent = keys.filter((name) => !Object.hasOwn(input, name));
      const needed = absent.filter((name) => entries[name]?.type !== 'optional');
      const isSwap = needed.length === 1 && unknownKeys.length === 1;
      const reason = adviseOn?.(key);
      const meant = reason ? undefined : (meantKey(key, absent) ?? (isSwap ? needed[0] : undefined));
      const advice =
        reason ?? (meant ? `Did you mean ${quote(meant)}?` : `It may have: ${keys.join(', ') || 'nothing'}.`);
      return { key, code: 'unknown-key', message: `${quote(key)} does not belong in ${noun}. ${advice}`, meant };
    });
  };
  // Valibot's own strict object stops at the first unknown key, and takes a list for an object.
  return v.pipe(anObject(noun), v.looseObject(entries, noun) as Schema, keyIssues(faults));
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

/** Reports unknown keys, whatever else is wrong with the object. Guessing what was meant is slow, so each issue is worded on demand. */
export function keyIssues(find: (input: Values) => readonly (() => KeyIssue)[]) {
  return v.rawCheck<unknown>(({ dataset: { value }, addIssue }) => {
    if (isRecord(value))
      for (const fault of find(value).slice(0, MAX_SHAPE_ISSUES)) addIssue({ input: fault, message: 'a known key' });
  });
}

function anObject(noun: string): Schema {
  return v.custom(isRecord, noun);
}

export const MAX_OPTIONS = 200;

export const variableName = v.pipe(
  v.string('a name'),
  v.regex(/^[A-Za-z_][A-Za-z0-9_-]{0,63}$/, 'a name of letters, digits and hyphens, with no $ in front'),
);

/** One or a list of them. */
export function oneOrMore(one: Schema): Schema {
  const several = list(one);
  return either([one, several], (input) => (isList(input) ? several : one));
}

/** An object whose `type` says which further keys it has. */
export function typed(noun: string, common: Entries, byType: Readonly<Record<string, Entries>>): Schema {
  const forms = new Map(
    Object.entries(byType).map(([type, entries]) => [
      type as unknown,
      object(`${noun} of type ${type}`, { ...common, type: required(keyword(type), 'The kind of value.'), ...entries }),
    ]),
  );
  const anyKey = Object.values(byType).flatMap((entries) =>
    Object.keys(entries).map((key) => [key, optional(v.unknown())]),
  );
  const untyped = object(noun, { ...common, ...Object.fromEntries(anyKey), type: keyword(...Object.keys(byType)) });
  return either([...forms.values()], (input) => (isRecord(input) && forms.get(input.type)) || untyped);
}
