import { quote } from '../../core/errors.js';
import type { Shape } from '../../core/fields.js';
import { isRecord, own, type Value, type Values } from '../../core/json.js';
import type { Operation } from '../../engine/context.js';
import { expression, isVariable, someone } from './expression.js';
import { literal, wantAt } from './literal.js';
import { template } from './paths.js';
import {
  fail,
  having,
  into,
  members,
  namesOf,
  type Place,
  pairs,
  type Reader,
  resolve,
  spell,
  type Want,
} from './place.js';

/** The moment at which each of the operations that change an open roll can work. */
const MOMENTS: Readonly<Record<string, string>> = { 'swap-stat': 'before', 'set-die': 'after', reroll: 'after' };

/** Reads a call to an operation or a query: its arguments, and whom it is on. */
export function call(name: string, { params = {}, takes }: Operation, step: Values, at: Place): Value {
  const [first, ...rest] = Object.entries(params);
  const given = isRecord(step.with) ? step.with : {};
  const missing = rest
    .filter(([key, shape]) => isNeeded(shape) && (own(given, key) ?? null) === null)
    .map(([key]) => key);
  if (missing.length && (step.with === undefined || isRecord(step.with)) && !missing.some((key) => key in step)) {
    fail(
      into(at, 'with'),
      'missing-argument',
      `${quote(name)} needs more. Add with: { ${missing.map((key) => `${key}: …`).join(', ')} }.`,
    );
  }
  checkMoment(name, step, into(at, name));
  const value = takes === 'record' ? fieldValues(name) : takes ? expression() : firstArgument(name, first);
  const others = Object.fromEntries(rest.map(([key, shape]) => [key, argument(key, shape)]));
  return members(step, at, { [name]: value, with: having(others), on: someone });
}

function isNeeded(shape: Shape): boolean {
  return !shape.optional && shape.default === undefined;
}

function firstArgument(name: string, param: [string, Shape] | undefined): Reader {
  return (value, at) => {
    const isBare = value === null || (value === true && param?.[1].type !== 'flag');
    if (!isBare && param) return argument(...param)(value, at);
    if (!isBare) fail(at, 'unknown-argument', `${quote(name)} takes no value. Write it as ${name}: true.`);
    else if (param && isNeeded(param[1]))
      fail(at, 'missing-argument', `${quote(name)} needs its ${param[0]}. Put that after the colon.`);
    return value;
  };
}

function argument(key: string, shape: Want): Reader {
  const want = wantAt(key, shape);
  return (value, at) => {
    if (value === null) return value;
    if (key === 'source' && typeof value === 'string' && !isVariable(value)) return template(value, at);
    if (want.type !== 'record' || !isRecord(value)) return expression(want)(value, at);
    if (!want.fields) return literal(want, expression)(value, at);
    return members(
      value,
      at,
      Object.fromEntries(Object.entries(want.fields).map(([name, member]) => [name, argument(name, member)])),
    );
  };
}

/** Reads the fields that `gain`, `lose` and `set` name, and what they are given. */
function fieldValues(operation: string): Reader {
  const isShift = operation === 'gain' || operation === 'lose';
  return pairs((key, value, at) => {
    const isCommon = isShift || operation === 'set';
    const entry = isCommon ? resolve('fields', key, at) : namesOf(at, '*').get(key);
    const field = isCommon ? entry?.definition : undefined;
    if (field?.readOnly)
      fail(at, 'read-only', `${quote(key)} is worked out from other things, so a move cannot change it.`);
    else if (field && isShift && field.type !== 'number')
      fail(at, 'wrong-type', `${quote(key)} is not a number. Use "set" to change it.`);
    const want = isShift
      ? ({ type: 'number', min: 0 } as const)
      : field && wantAt(entry?.isOwn ? '' : key, field as unknown as Want);
    // Sheets of different kinds may have a field of the same name and another range.
    const isOnlyOne = isShift || !entry || new Set(fieldsNamed(entry.id, at)).size < 2;
    return [entry ? spell(entry, at) : key, expression(isOnlyOne ? want : undefined)(value, at)];
  });
}

function fieldsNamed(id: string, { rules }: Place): string[] {
  return Object.values(rules.fields).flatMap((sheet) =>
    own(sheet, id) ? [JSON.stringify({ ...sheet[id], label: 0, group: 0 })] : [],
  );
}

function checkMoment(name: string, step: Values, at: Place): void {
  const modifier = name === 'modify-roll' && isRecord(step[name]) ? step[name] : {};
  const needed = own(MOMENTS, name) ?? (modifier.advantage || modifier.disadvantage ? 'before' : undefined);
  if (!needed || at.moment === undefined || at.moment === needed) return;
  fail(at, 'wrong-moment', `This works only ${needed} the dice fall. Give the reaction "when: ${needed}".`);
}
