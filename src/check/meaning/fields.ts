import { conform } from '../../core/conform.js';
import { attempt, quote } from '../../core/errors.js';
import type { Shape } from '../../core/fields.js';
import { isList, isRecord, own, type Value, type Values } from '../../core/json.js';
import { textOf } from '../../core/text.js';
import {
  type Cursor,
  checkRange,
  checkUnique,
  child,
  eachEntry,
  fail,
  nameFor,
  namesOf,
  ownId,
  reference,
  resolve,
  type Visitor,
  visitKeys,
} from './cursor.js';
import { literal } from './expressions.js';
import { contentLists, membersOf } from './names.js';
import { noEffect } from './no-effect.js';

/** Reads a pack's new fields for one kind of sheet. */
export function sheet(kind: string): Visitor {
  const namespace = `fields.${kind}`;
  const cap: Visitor = (name, at) => {
    const entry = resolve(namespace, textOf(name), at);
    if (entry?.definition && (entry.definition.type !== 'number' || entry.written === at.path.at(-2))) {
      fail(at, 'wrong-type', `A cap must be another number on the same sheet, and ${quote(name)} is not.`);
    }
    return entry ? nameFor(entry, at) : name;
  };
  return eachEntry((name, field, at) => {
    const isWellFormed = namesOf(at, namespace).get(name)?.definition !== undefined;
    const read = isWellFormed ? visitKeys(shape(field, at), at, { cap, ability: reference('abilities') }) : field;
    return [ownId(namespace)(name, at) as string, read];
  });
}

/** Reads the description of a value, which must allow its own default. */
function shape(value: Value, at: Cursor): Value {
  const before = at.issues.length;
  const read = visitKeys(value, at, {
    of: shape,
    fields: eachEntry((name, member, there) => [name, shape(member, there)]),
    from: literal({ type: 'text', options: contentLists(at.rules) }),
  }) as Values;
  const { type, min, max, options, from } = read;
  if (type === 'record' && (read.of === undefined) === (read.fields === undefined)) {
    fail(at, 'missing-key', 'A record needs either "fields" or "of", and not both.');
  }
  checkRange(min, max, at);
  for (const [name, member] of membersOf(read.fields)) {
    const cap = isRecord(member) ? member.cap : undefined;
    const other = own(read.fields as Values, textOf(cap));
    if (cap && (cap === name || !isRecord(other) || other.type !== 'number'))
      noEffect(
        child(at, 'fields', name, 'cap'),
        `A cap must be another number in the same record, and ${quote(cap)} is not.`,
      );
  }
  if (isList(options) && (from || !options.length)) {
    fail(
      child(at, 'options'),
      'impossible-count',
      from ? 'Give "options" or "from", but not both.' : 'List at least one option.',
    );
  }
  checkUnique(options, child(at, 'options'));
  if (at.issues.length > before) return read;
  // Otherwise every new sheet would start with the first ability, move or entry in the game.
  if (read.default === undefined) return from ? { ...read, default: '' } : read;
  if (read.default === '') return read;
  const { default: _, ...bare } = read;
  return visitKeys(read, at, { default: conforming(bare as unknown as Shape) });
}

/** Reads a value that is stored as it stands: a default. */
function conforming(expected: Shape): Visitor {
  return (value, at) => {
    const before = at.issues.length;
    const read = literal(expected)(value, at);
    if (at.issues.length > before) return read;
    const whole = attempt(() => conform(withoutIds(expected), read, at.path.slice(-1)));
    if (whole.ok) return whole.value;
    for (const { code, message } of whole.issues) fail(at, code, message);
    return read;
  };
}

/** A shape without the lists of ids that were drawn up before this pack's were added. */
function withoutIds(expected: Shape): Shape {
  return JSON.parse(JSON.stringify(expected), (_, part: Value) =>
    isRecord(part) && part.type === 'text' && part.from ? { ...part, options: undefined } : part,
  );
}
