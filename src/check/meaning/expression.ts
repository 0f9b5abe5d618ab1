import { quote } from '../../core/errors.js';
import { isList, isRecord, own, type Value, type Values } from '../../core/json.js';
import { isPath, nameIn } from '../../format/expressions.js';
import { nameAt } from '../shape/check.js';
import { hint } from '../suggest.js';
import { call } from './call.js';
import { literal } from './literal.js';
import { follow } from './paths.js';
import {
  each,
  fail,
  forgotDollar,
  into,
  members,
  namesOf,
  type Place,
  quietly,
  type Reader,
  type Want,
  warn,
} from './place.js';
import { entryOf, maybeId, resultOf, useKey } from './variables.js';

export const NUMBER: Want = { type: 'number' };

export function isVariable(value: Value | undefined): value is `$${string}` {
  return typeof value === 'string' && isPath(value);
}

/** Reads a value that is worked out in play. Where it stands for itself, it must be what is wanted. */
export function expression(want?: Want): Reader {
  return (value, at) => {
    if (isVariable(value)) {
      noteUse(value.slice(1), entryOf(want), at);
      const found = follow(value.slice(1), at);
      if (want?.type === 'number' && !want.lenient && isNeverNumber(found.want)) {
        fail(
          at,
          'wrong-type',
          `A number is needed here, and ${quote(value)} is ${found.want?.type === 'list' ? 'a list' : 'not one'}.`,
        );
      }
      return `$${found.path}`;
    }
    if (isRecord(value)) return query(value, at);
    if (isList(value) && (!want || want.lenient)) return each(expression(want))(value, at);
    if (value === null) return want && !want.lenient ? empty(at) : value;
    return want ? literal(want, expression)(value, at) : value;
  };
}

/** YAML reads a key with nothing after it as `null`. */
function empty(at: Place): null {
  fail(at, 'wrong-type', `${nameAt(at.path)} is empty. Give it a value.`);
  return null;
}

/** For an argument or a default, where `null` means that there is none. */
export function orNothing(reader: Reader): Reader {
  return (value, at) => (value === null ? value : reader(value, at));
}

/** Ids of digits, as in a choice of 1, 2 or 3, are text all the same. */
function isNeverNumber(want: Want | undefined): boolean {
  return want?.type === 'list' || (want?.type === 'text' && !want.lenient);
}

/** A variable that is used as an id gets its values prefixed too, wherever it is set. */
export function noteUse(name: string, want: Want | undefined, at: Place): void {
  const key = useKey(at, name);
  if (want?.type !== 'text' || !want.from || name.includes('.') || name === 'rolled') return;
  if (!at.uses.has(key)) at.uses.set(key, maybeId(want.from));
}

/** What is known of an expression's value. */
export function wantOf(value: Value | undefined, at: Place): Want | undefined {
  if (isVariable(value)) return follow(value.slice(1), quietly(at)).want;
  if (!isRecord(value)) return undefined;
  return typeof value.catalog === 'string' ? maybeId(value.catalog) : resultOf(nameIn(value));
}

export const condition: Reader = (value, at) => {
  if (value === null) return empty(at);
  if (typeof value !== 'string' || isPath(value)) return expression()(value, at);
  const field = namesOf(at, 'fields.character').find(value);
  const advice =
    forgotDollar(value, at) ?? (field ? `Did you mean "$actor.${field.written}"?` : 'A variable starts with $.');
  fail(at, 'wrong-type', `${quote(value)} is plain text, so as a condition it would always hold. ${advice}`);
  return value;
};

/** Reads who is meant, as in `on` and `who`. */
export const someone: Reader = each((value, at) => {
  if (value === null) return empty(at);
  if (value === 'gm' || value === 'crew' || typeof value === 'object' || isVariable(value))
    return expression()(value, at);
  if (typeof value !== 'string' || at.vars.has(value) || value === 'target' || own(at.rules.queries, value)) {
    fail(
      at,
      'wrong-type',
      `${quote(value)} names nobody. ${typeof value === 'string' ? `Did you mean "$${value}"?` : 'Use $actor, $target or the like.'}`,
    );
  } else
    warn(
      at,
      'unknown-id',
      `This works only in a game where someone has the id ${quote(value)}. Use $actor, $target or the like.`,
    );
  return value;
});

/** In a sum, a flag counts as 1 or 0. */
const term: Reader = (value, at) => (typeof value === 'boolean' ? value : expression(NUMBER)(value, at));

function pair(read: Reader): Reader {
  return (value, at) => {
    if (isList(value) && value.length === 2) return read(value, at);
    fail(at, 'wrong-length', `${quote(at.path.at(-1))} compares two things. Write them as a list: [first, second].`);
    return value;
  };
}

/** Each side says what the other should be, so that `[$actor.position, in-clsoe]` is caught. */
const sides: Reader = (value, at) =>
  (value as Value[]).map((side, index, both) => {
    const there = into(at, index);
    const other = both[1 - index];
    if (isVariable(side)) at.compared.add(useKey(at, side.slice(1)));
    if (typeof side === 'string' && /^(actor|target|ship|crew)\./.test(side)) return condition(side, there);
    const want = entryOf(wantOf(other, at));
    if (want?.type === 'text' && side !== '' && side !== null && (want.from || want.options)) {
      return (isList(side) ? each(expression(want)) : expression(want))(side, there);
    }
    return expression(want?.type === 'number' ? { type: 'number', lenient: true } : undefined)(side, there);
  });

const stats = each(expression({ type: 'text', from: 'stats' }));

/** The common queries take any value, so what each expects is told here. */
function readerFor(name: string): Reader | undefined {
  const readers: Readonly<Record<string, Reader>> = {
    all: each(condition),
    any: each(condition),
    not: condition,
    is: pair(sides),
    includes: pair(sides),
    'at-least': pair(each(term)),
    'at-most': pair(each(term)),
    sum: (value, at) => (isList(value) ? each(term) : expression())(value, at),
    highest: stats,
    lowest: stats,
    holds: expression({ type: 'text', from: 'abilities' }),
    'moves-tagged': expression({ type: 'text', from: 'tags' }),
    catalog: (value, at) => expression({ type: 'text', options: Object.keys(at.rules.catalogs) })(value, at),
  };
  return own(readers, name);
}

function query(value: Values, at: Place): Value {
  const name = nameIn(value);
  const reader = readerFor(name);
  if (reader) return members(value, at, { [name]: reader, on: someone });
  const definition = own(at.rules.queries, name);
  return definition ? call(name, definition, value, at) : value;
}

/** Reads the name of one of the game's rolls. */
export const rollKind: Reader = (value, at) => {
  const known = Object.keys(at.rules.rolls);
  if (typeof value === 'string' && !known.includes(value)) {
    fail(at, 'unknown-roll', `There is no roll called ${quote(value)}. ${hint(value, known)}`);
  }
  return value;
};
