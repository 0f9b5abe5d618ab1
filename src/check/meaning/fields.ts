import { conform } from '../../core/conform.js';
import { attempt, quote } from '../../core/errors.js';
import type { Shape } from '../../core/fields.js';
import { isList, isRecord, type Value, type Values } from '../../core/json.js';
import { textOf } from '../../core/text.js';
import { ownId } from './content.js';
import { literal } from './literal.js';
import { sortsOf } from './names.js';
import {
  checkUnique,
  fail,
  into,
  members,
  namesOf,
  type Place,
  pairs,
  type Reader,
  reference,
  resolve,
  spell,
} from './place.js';

/** Reads a pack's new fields for one kind of sheet. */
export function sheet(kind: string): Reader {
  const sort = `fields.${kind}`;
  const cap: Reader = (name, at) => {
    const entry = resolve(sort, textOf(name), at);
    if (entry?.definition && (entry.definition.type !== 'number' || entry.written === at.path.at(-2))) {
      fail(at, 'wrong-type', `A cap must be another number on the same sheet, and ${quote(name)} is not.`);
    }
    return entry ? spell(entry, at) : name;
  };
  return pairs((name, field, at) => {
    const isSound = namesOf(at, sort).get(name)?.definition !== undefined;
    const read = isSound ? members(shape(field, at), at, { cap, ability: reference('abilities') }) : field;
    return [ownId(sort)(name, at) as string, read];
  });
}

/** Reads the description of a value, which must allow its own default. */
function shape(value: Value, at: Place): Value {
  const before = at.issues.length;
  const read = members(value, at, {
    of: shape,
    fields: pairs((name, member, there) => [name, shape(member, there)]),
    from: literal({ type: 'text', options: sortsOf(at.rules) }),
  }) as Values;
  const { type, min, max, options, from } = read;
  if (type === 'record' && (read.of === undefined) === (read.fields === undefined)) {
    fail(at, 'missing-key', 'A record needs either "fields" or "of", and not both.');
  }
  if (typeof min === 'number' && typeof max === 'number' && min > max) {
    fail(
      into(at, 'max'),
      'impossible-range',
      `No number is at least ${min} and at most ${max}. Raise "max", or lower "min".`,
    );
  }
  if (isList(options) && (from || !options.length)) {
    fail(
      into(at, 'options'),
      'impossible-count',
      from ? 'Give "options" or "from", but not both.' : 'List at least one option.',
    );
  }
  checkUnique(options, into(at, 'options'));
  if (at.issues.length > before) return read;
  // Otherwise every new sheet would start with the first ability, move or entry in the game.
  if (read.default === undefined) return from ? { ...read, default: '' } : read;
  if (read.default === '') return read;
  const { default: _, ...bare } = read;
  return members(read, at, { default: conforming(bare as unknown as Shape) });
}

/** Reads a value that is stored as it stands: a default. */
function conforming(want: Shape): Reader {
  return (value, at) => {
    const before = at.issues.length;
    const read = literal(want)(value, at);
    if (at.issues.length > before) return read;
    const whole = attempt(() => conform(withoutIds(want), read, at.path.slice(-1)));
    if (whole.ok) return whole.value;
    for (const { code, message } of whole.issues) fail(at, code, message);
    return read;
  };
}

/** A shape without the lists of ids that were drawn up before this pack's were added. */
function withoutIds(want: Shape): Shape {
  return JSON.parse(JSON.stringify(want), (_, part: Value) =>
    isRecord(part) && part.type === 'text' && part.from ? { ...part, options: undefined } : part,
  );
}
