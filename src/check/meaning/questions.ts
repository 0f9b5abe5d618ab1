import { quote } from '../../core/errors.js';
import { isList, isRecord, own, type Value, type Values } from '../../core/json.js';
import { inWords } from '../../core/text.js';
import { nameIn } from '../../format/expressions.js';
import { MAX_OPTIONS } from '../shape/questions.js';
import { call } from './call.js';
import { condition, expression, NUMBER, noteUse, orNothing, someone, wantOf } from './expression.js';
import { literal } from './literal.js';
import { template } from './paths.js';
import { checkUnique, each, fail, having, into, members, type Place, type Reader, type Want, warn } from './place.js';
import { block } from './steps.js';
import { bind, entryOf, SOMEONE, useKey } from './variables.js';

const MAX_LABEL = 80;

export const operation: Reader = (step, at) => {
  const name = isRecord(step) ? nameIn(step) : '';
  const definition = own(at.rules.operations, name);
  return definition ? call(name, definition, step as Values, at) : step;
};

export const needs: Reader = (value, at) =>
  each(having({ that: condition, else: template, can: operation }))(value, at);

/** Reads a question for a number, text or flag, then sets its variable. `prompt` is the key that holds its text. */
export function asked(question: Values, name: Value | undefined, prompt: string, at: Place): Value {
  const want = { type: question.type } as Want;
  const isKnown = ['number', 'text', 'flag'].includes(want.type);
  const read = members(question, at, {
    [prompt]: template,
    why: template,
    if: condition,
    who: someone,
    min: expression(NUMBER),
    max: expression(NUMBER),
    default: orNothing(expression(isKnown ? want : undefined)),
  }) as Values;
  const { min = 0, max } = read;
  if (typeof min === 'number' && typeof max === 'number' && min > max) {
    fail(
      into(at, 'max'),
      'impossible-range',
      `No number is at least ${min} and at most ${max}. Raise "max", or lower "min".`,
    );
  }
  bind(name, at, isKnown && want.type !== 'text' ? want : undefined);
  return read;
}

/** What a choice's picks can be: one of its printed ids, or whatever its `from` supplies. */
export function picksOf({ options, from }: Values, at: Place): Want | undefined {
  if (from !== undefined) return entryOf(wantOf(from, at)) ?? (isList(from) ? SOMEONE : undefined);
  const ids = isList(options) && options.length <= MAX_OPTIONS ? (options as Value[]).map(idOf) : [];
  return ids.length && ids.every((id) => typeof id === 'string')
    ? { type: 'text', options: ids as string[] }
    : undefined;
}

/** Reads a choice, as a step or a parameter, and sets its variable. `count` is the key that says how many to pick. */
export function choice(question: Values, name: Value | undefined, count: string, at: Place): Value {
  // A choice with no variable is known by its place.
  const variable = typeof name === 'string' ? name : `@${at.path.join('/')}`;
  const picks = picksOf(question, at);
  noteUse(variable, picks, at);
  const ids = at.uses.get(useKey(at, variable));
  const mustName = !at.compared.has(useKey(at, variable)) && question.from === undefined;
  const asking = members(question, at, {
    [count]: each(expression({ type: 'number', min: 0 })),
    text: template,
    label: template,
    none: template,
    why: template,
    if: condition,
    who: someone,
    options: each(option(ids, mustName)),
    from: expression(ids),
    default: orNothing(
      each(expression(ids ?? (picks?.type === 'text' && question.from === undefined ? picks : undefined))),
    ),
  }) as Values;
  checkUnique(asking.options, into(at, 'options'));
  checkCount(asking, count, at);
  bind(name, at, picks);
  return members(asking, at, { options: each(having({ do: block })) });
}

function idOf(option: Value): Value | undefined {
  return isRecord(option) ? option.id : option;
}

/** Options that go on to be used as stats, moves or the like must name them, and are prefixed as those are. */
function option(ids: Want | undefined, mustName: boolean): Reader {
  return (value, at) => {
    const isStrict = mustName && !(isRecord(value) && value.do) && ids?.type === 'text' && ids.from !== '*';
    const id: Reader = (text, there) =>
      ids && typeof text === 'string' && /^\D/.test(text) ? literal({ ...ids, lenient: !isStrict })(text, there) : text;
    if (typeof value === 'string') {
      const read = id(value, at);
      return at.prefixing && read !== value ? { id: read, label: inWords(value) } : read;
    }
    if (
      isRecord(value) &&
      typeof value.label === 'string' &&
      value.label.length > MAX_LABEL &&
      !value.label.includes('{')
    ) {
      warn(into(at, 'label'), 'too-long', `A button holds ${MAX_LABEL} characters, so this label will be cut short.`);
    }
    return members(value, at, { id, label: template, if: condition, needs });
  };
}

function checkCount(question: Values, key: string, at: Place): void {
  const { options = [], from, [key]: count = 1 } = question;
  const impossible = (message: string, where = key) => fail(into(at, where), 'impossible-count', message);
  if (isList(count) && count.length !== 2) {
    impossible(`${quote(key)} is one number, or two: [least, most].`);
    return;
  }
  const [least, most] = isList(count) ? count : [count, count];
  const limit = from === undefined && isList(options) ? options.length : Infinity;
  if (limit === 0)
    impossible('There is nothing to choose from. List some "options", or say where they come "from".', 'options');
  else if (most === 0) impossible('Nothing can be picked here. Let them choose at least 1.');
  else if (typeof least !== 'number') return;
  else if (typeof most === 'number' && least > most)
    impossible(`Nobody can pick at least ${least} and at most ${most}. Put the smaller number first.`);
  else if (least > limit)
    impossible(`Nobody can pick ${least} different options out of ${limit}. Add options, or ask for fewer.`);
}
