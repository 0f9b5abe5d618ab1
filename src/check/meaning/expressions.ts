import { lastingModifierShapes } from '../../core/basics.js';
import { quote } from '../../core/errors.js';
import type { Shape } from '../../core/fields.js';
import { isList, isRecord, own, type Value, type Values } from '../../core/json.js';
import type { Operation } from '../../engine/context.js';
import { isPath, nameIn } from '../../format/expressions.js';
import { check, nameAt } from '../shape/check.js';
import { asFlag, asNumber } from '../shape/parts.js';
import { valueSchema } from '../shape/value.js';
import { fold, hint } from '../suggest.js';
import {
  type Cursor,
  child,
  dollarHint,
  each,
  eachEntry,
  fail,
  nameFor,
  namesOf,
  reference,
  resolve,
  silenced,
  type ValueType,
  type Visitor,
  visitKeys,
  warn,
  withKeys,
} from './cursor.js';
import { checkApplies, checkOpenRoll } from './no-effect.js';
import {
  isCommonOperation,
  isCommonQuery,
  isRequired,
  itemType,
  maybeId,
  resolvePath,
  resultOf,
  template,
  variableKey,
} from './variables.js';

export const NUMBER: ValueType = { type: 'number' };

export function isVariable(value: Value | undefined): value is `$${string}` {
  return typeof value === 'string' && isPath(value);
}

/** Reads a value that is worked out in play. Where it stands for itself, it must be of the expected type. */
export function expression(expected?: ValueType): Visitor {
  return (value, at) => {
    if (isVariable(value)) {
      inferId(value.slice(1), itemType(expected), at);
      const found = resolvePath(value.slice(1), at);
      if (expected?.type === 'number' && !expected.lenient && isNeverNumber(found.expected)) {
        fail(
          at,
          'wrong-type',
          `A number is needed here, and ${quote(value)} is ${found.expected?.type === 'list' ? 'a list' : 'not one'}.`,
        );
      }
      return `$${found.path}`;
    }
    if (isRecord(value)) return query(value, at);
    if (isList(value) && (!expected || expected.lenient)) return each(expression(expected))(value, at);
    if (value === null) return expected && !expected.lenient ? empty(at) : value;
    return expected ? literal(expected, expression)(value, at) : value;
  };
}

/** YAML reads a key with nothing after it as `null`. */
function empty(at: Cursor): null {
  fail(at, 'wrong-type', `${nameAt(at.path)} is empty. Give it a value.`);
  return null;
}

/** For an argument or a default, where `null` means that there is none. */
export function nullable(visitor: Visitor): Visitor {
  return (value, at) => (value === null ? value : visitor(value, at));
}

/** Ids of digits, as in a choice of 1, 2 or 3, are text all the same. */
function isNeverNumber(expected: ValueType | undefined): boolean {
  return expected?.type === 'list' || (expected?.type === 'text' && !expected.lenient);
}

/** A variable that is used as an id gets its values prefixed too, wherever it is set. */
export function inferId(name: string, expected: ValueType | undefined, at: Cursor): void {
  const key = variableKey(at, name);
  if (expected?.type !== 'text' || !expected.from || name.includes('.') || name === 'rolled') return;
  if (!at.idVariables.has(key)) at.idVariables.set(key, maybeId(expected.from));
}

/** What is known of an expression's value. */
export function typeOf(value: Value | undefined, at: Cursor): ValueType | undefined {
  if (isVariable(value)) return resolvePath(value.slice(1), silenced(at)).expected;
  if (!isRecord(value)) return undefined;
  return typeof value.catalog === 'string' && isCommonQuery('catalog', at.rules)
    ? maybeId(value.catalog)
    : resultOf(nameIn(value), at);
}

export const condition: Visitor = (value, at) => {
  if (value === null) return empty(at);
  if (typeof value !== 'string' || isPath(value)) return expression()(value, at);
  if (asFlag(value) !== value) return asFlag(value);
  const field = namesOf(at, 'fields.character').find(value);
  const advice =
    dollarHint(value, at) ?? (field ? `Did you mean "$actor.${field.written}"?` : 'A variable starts with $.');
  fail(at, 'wrong-type', `${quote(value)} is plain text, so as a condition it would always hold. ${advice}`);
  return value;
};

/** Reads who is meant, as in `on` and `who`. */
export const sheetId: Visitor = each((value, at) => {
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
const term: Visitor = (value, at) => (typeof value === 'boolean' ? value : expression(NUMBER)(value, at));

function pair(read: Visitor): Visitor {
  return (value, at) => {
    if (isList(value) && value.length === 2) return read(value, at);
    fail(at, 'wrong-length', `${quote(at.path.at(-1))} compares two things. Write them as a list: [first, second].`);
    return value;
  };
}

/** Each side says what the other should be, so that `[$actor.position, in-clsoe]` is caught. */
const sides: Visitor = (value, at) =>
  (value as Value[]).map((side, index, both) => {
    const there = child(at, index);
    const other = both[1 - index];
    if (isVariable(side)) at.compared.add(variableKey(at, side.slice(1)));
    if (typeof side === 'string' && /^(actor|target|ship|crew)\./.test(side)) return condition(side, there);
    const expected = itemType(typeOf(other, at));
    if (expected?.type === 'text' && side !== '' && side !== null && (expected.from || expected.options)) {
      return (isList(side) ? each(expression(expected)) : expression(expected))(side, there);
    }
    return expression(expected?.type === 'number' ? { type: 'number', lenient: true } : undefined)(side, there);
  });

const stats = each(expression({ type: 'text', from: 'stats' }));

/** The common queries take any value, so what each expects is told here. */
function visitorFor(name: string): Visitor | undefined {
  const visitors: Readonly<Record<string, Visitor>> = {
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
  return own(visitors, name);
}

function query(value: Values, at: Cursor): Value {
  const name = nameIn(value);
  const visitor = isCommonQuery(name, at.rules) && visitorFor(name);
  if (visitor) return visitKeys(value, at, { [name]: visitor, on: sheetId });
  const definition = own(at.rules.queries, name);
  return definition ? call(name, definition, value, at) : value;
}

/** Reads the name of one of the game's rolls. */
export const rollKind: Visitor = (value, at) => {
  const known = Object.keys(at.rules.rolls);
  if (typeof value === 'string' && !known.includes(value)) {
    fail(at, 'unknown-roll', `There is no roll called ${quote(value)}. ${hint(value, known)}`);
  }
  return value;
};

/** The moment at which each of the operations that change an open roll can work. */
const MOMENTS: Readonly<Record<string, string>> = { 'swap-stat': 'before', 'set-die': 'after', reroll: 'after' };

/** Reads a call to an operation or a query: its arguments, and whom it is on. */
export function call(name: string, { params = {}, takes }: Operation, step: Values, at: Cursor): Value {
  const [first, ...rest] = Object.entries(params);
  const given = isRecord(step.with) ? step.with : {};
  const missing = rest
    .filter(([key, shape]) => isRequired(shape) && (own(given, key) ?? null) === null)
    .map(([key]) => key);
  if (missing.length && (step.with === undefined || isRecord(step.with)) && !missing.some((key) => key in step)) {
    fail(
      child(at, 'with'),
      'missing-argument',
      `${quote(name)} needs more. Add with: { ${missing.map((key) => `${key}: …`).join(', ')} }.`,
    );
  }
  if (isCommonOperation(name, at.rules)) checkMoment(name, step, child(at, name));
  const value = takes === 'record' ? fieldValues(name) : takes ? expression() : firstArgument(name, first);
  const others = Object.fromEntries(rest.map(([key, shape]) => [key, argument(key, shape)]));
  return visitKeys(step, at, { [name]: value, with: withKeys(others), on: sheetId });
}

function firstArgument(name: string, param: [string, Shape] | undefined): Visitor {
  return (written, at) => {
    const value = param?.[1].type === 'text' ? written : asFlag(written);
    const isBare = value === null || (value === true && param?.[1].type !== 'flag');
    if (!isBare && param) return argument(...param)(value, at);
    if (!isBare) fail(at, 'unknown-argument', `${quote(name)} takes no value. Write it as ${name}: true.`);
    else if (param && isRequired(param[1]))
      fail(at, 'missing-argument', `${quote(name)} needs its ${param[0]}. Put that after the colon.`);
    return value;
  };
}

function argument(key: string, shape: ValueType): Visitor {
  const expected = typeAt(key, shape);
  return (value, at) => {
    if (value === null) return value;
    if (key === 'moves' && shape === lastingModifierShapes.moves && isList(value))
      checkApplies({ moves: value }, { ...at, path: at.path.slice(0, -1) });
    if (key === 'source' && typeof value === 'string' && !isVariable(value)) return template(value, at);
    if (expected.type !== 'record' || !isRecord(value)) return expression(expected)(value, at);
    if (!expected.fields) return literal(expected, expression)(value, at);
    return visitKeys(
      value,
      at,
      Object.fromEntries(Object.entries(expected.fields).map(([name, member]) => [name, argument(name, member)])),
    );
  };
}

/** Reads the fields that `gain`, `lose` and `set` name, and what they are given. */
function fieldValues(operation: string): Visitor {
  return eachEntry((key, value, at) => {
    const isCommon = ['gain', 'lose', 'set'].includes(operation) && isCommonOperation(operation, at.rules);
    const isShift = isCommon && operation !== 'set';
    const entry = isCommon ? resolve('fields', key, at) : namesOf(at, '*').get(key);
    const field = isCommon ? entry?.definition : undefined;
    if (field?.readOnly)
      fail(at, 'read-only', `${quote(key)} is worked out from other things, so a move cannot change it.`);
    else if (field && isShift && field.type !== 'number')
      fail(at, 'wrong-type', `${quote(key)} is not a number. Use "set" to change it.`);
    const expected = isShift
      ? ({ type: 'number', min: 0 } as const)
      : field && typeAt(entry?.isOwn ? '' : key, field as unknown as ValueType);
    // Sheets of different kinds may have a field of the same name and another range.
    const isOnlyOne = isShift || !entry || new Set(fieldsNamed(entry.id, at)).size < 2;
    return [entry ? nameFor(entry, at) : key, expression(isOnlyOne ? expected : undefined)(value, at)];
  });
}

function fieldsNamed(id: string, { rules }: Cursor): string[] {
  return Object.values(rules.fields).flatMap((sheet) =>
    own(sheet, id) ? [JSON.stringify({ ...sheet[id], label: 0, group: 0 })] : [],
  );
}

function checkMoment(name: string, step: Values, at: Cursor): void {
  const modifier = name === 'modify-roll' && isRecord(step[name]) ? step[name] : {};
  const needed = own(MOMENTS, name) ?? (modifier.advantage || modifier.disadvantage ? 'before' : undefined);
  if (needed || name === 'modify-roll') checkOpenRoll(at);
  if (!needed || at.moment === undefined || at.moment === needed) return;
  fail(at, 'wrong-moment', `This works only ${needed} the dice fall. Give the reaction "when: ${needed}".`);
}

/** The engine's shapes do not say that these members hold ids, since a stored modifier may outlive what it names. */
const NAMESPACE_BY_KEY: Readonly<Record<string, string>> = {
  moves: 'moves and tags',
  stats: 'stats',
  stat: 'stats',
  muted: 'reactions',
};

/** What a named member should be. */
export function typeAt(key: string, expected: ValueType): ValueType {
  if (expected.type === 'list') return { ...expected, of: typeAt(key, expected.of) };
  const from = own(NAMESPACE_BY_KEY, key);
  return from && expected.type === 'text' && !expected.from && !expected.options
    ? { ...expected, from, lenient: key === 'muted' }
    : expected;
}

/** Reads a value that stands for itself. `inner` reads the members of a list or record. */
export function literal(expected: ValueType, inner: (expected: ValueType) => Visitor = literal): Visitor {
  return (value, at) => {
    if (expected.type === 'list' && isList(value)) return each(inner(expected.of))(value, at);
    if (expected.type === 'record' && isRecord(value)) {
      return eachEntry((key, member, there) => {
        const shape = expected.fields ? own(expected.fields, key) : expected.of;
        const entry = expected.fields ? undefined : namesOf(at, '*').get(key);
        return [entry ? nameFor(entry, at) : key, shape ? inner(typeAt(key, shape))(member, there) : member];
      })(value, at);
    }
    if (expected.type === 'text' && expected.from === 'stats' && typeof asNumber(value) === 'number')
      return asNumber(value);
    if (expected.type === 'text' && typeof value === 'string') return literalText(expected, value, at);
    if (expected.lenient) return expected.type === 'number' ? asNumber(value) : value;
    const { output, issues } = check(valueSchema(expected, 'written'), value, at.path);
    const advice = (typeof value === 'string' && dollarHint(value, at)) || '';
    for (const { code, message } of issues) fail(at, code, `${message} ${advice}`);
    return issues.length ? value : (output as Value);
  };
}

function literalText(expected: ValueType & { type: 'text' }, text: string, at: Cursor): Value {
  if (text === expected.default) return text;
  if (expected.from) {
    if (!expected.lenient) return reference(expected.from)(text, at);
    const names = namesOf(at, expected.from);
    const entry = expected.from === '*' ? names.get(text) : names.find(text);
    return entry ? nameFor(entry, at) : text;
  }
  if (!expected.options || expected.options.includes(text)) return text;
  const [only, another] = expected.options.filter((option) => fold(option) === fold(text));
  if (only !== undefined && another === undefined) return only;
  fail(
    at,
    'unknown-option',
    `${quote(text)} is not one of the options. ${dollarHint(text, at) ?? hint(text, expected.options)}`,
  );
  return text;
}
