import { attempt, quote } from '../../core/errors.js';
import { isList, isRecord, own, type Value, type Values } from '../../core/json.js';
import { OUTCOMES } from '../../dice/faces.js';
import { parseNotation } from '../../dice/notation.js';
import { hint } from '../suggest.js';
import { condition, expression, isVariable, NUMBER, orNothing, rollKind, someone, wantOf } from './expression.js';
import { membersOf } from './names.js';
import { template } from './paths.js';
import { each, fail, into, members, namesOf, type Place, pairs, quietly, type Reader, type Want } from './place.js';
import { asked, choice, operation, picksOf } from './questions.js';
import { bind, entryOf, givens, ROLLED, useKey } from './variables.js';

export const BANDS = ['hit', ...OUTCOMES] as const;

/** Reads one step or several, in the order they run, so that each sees the variables set before it. */
export function block(value: Value, at: Place): Value {
  return each(step)(value, at);
}

function step(value: Value, at: Place): Value {
  if (!isRecord(value)) return template(value, at);
  const keyword = Object.keys(value).find((key) => Object.hasOwn(STEPS, key));
  if (keyword) return (STEPS[keyword] as StepReader)(value, at);
  const read = operation(value, at);
  bind(value.as, at);
  return read;
}

type StepReader = (step: Values, at: Place) => Value;

/** Reads a step's keys, then sets its `as`. */
function keeping(step: Values, at: Place, readers: Readonly<Record<string, Reader>>, want?: Want): Value {
  const read = members(step, at, readers);
  bind(step.as, into(at, 'as'), want);
  return read;
}

const STEPS: Readonly<Record<string, StepReader>> = {
  roll: rollStep,
  move: moveStep,
  dice: (step, at) => keeping(step, at, { dice: notation, text: template }, NUMBER),
  table: (step, at) => keeping(step, at, { table: expression({ type: 'text', from: 'tables' }) }),
  choose: (step, at) => choice(step, step.as, 'choose', at),
  ask: (step, at) => asked(step, step.as, 'ask', at),
  if: (step, at) => members(step, at, { if: condition, then: block, else: block }),
  note: (step, at) => members(step, at, { note: template }),
  each(step, at) {
    const isCount = !isList(step.each) && !isRecord(step.each) && !isVariable(step.each);
    const entries = isCount ? NUMBER : idsFor(step.as, at);
    const read = keeping(step, at, { each: expression(entries) }, entryOf(wantOf(step.each, at)));
    return members(read, at, { do: block });
  },
  let(step, at) {
    const value = pairs((name, given, there) => [name, expression(idsFor(name, at))(given, there)]);
    const read = members(step, at, { let: value });
    for (const [name, given] of membersOf(step.let)) bind(name, into(at, 'let', name), wantOf(given, at));
    return read;
  },
};

function idsFor(name: Value | undefined, at: Place): Want | undefined {
  return typeof name === 'string' ? at.uses.get(useKey(at, name)) : undefined;
}

export function notation(value: Value, at: Place): Value {
  const parsed = attempt(() => parseNotation(value as string));
  if (!parsed.ok) for (const { message } of parsed.issues) fail(at, 'bad-notation', message);
  return value;
}

/** Reads what a modifier adds, and when. */
export function modifier(value: Value, at: Place): Value {
  return members(value, at, {
    source: template,
    if: condition,
    add: expression(NUMBER),
    advantage: condition,
    disadvantage: condition,
  });
}

function outcomes(step: Value, at: Place): Value {
  return members(step, at, Object.fromEntries(BANDS.map((band) => [band, block])));
}

/** Reads a roll, whether it is a step or printed at the top of a move. */
export function rollStep(step: Values, at: Place): Value {
  const rolling = members(step, at, { roll: expression({ type: 'text', from: 'stats' }), using: rollKind });
  bind('rolled', at, ROLLED.rolled);
  const read = keeping(rolling as Values, at, { modifiers: each(modifier) }, NUMBER);
  for (const [name, want] of Object.entries(ROLLED)) bind(name, at, want);
  return outcomes(read, at);
}

function moveStep(step: Values, at: Place): Value {
  const callee =
    typeof step.move === 'string' && !isVariable(step.move) ? namesOf(at, 'moves').find(step.move) : undefined;
  // The pack's own move may have taken this one's place.
  const entry = callee && (namesOf(at, 'moves').get(callee.id) ?? callee);
  const params = entry?.definition && ((entry.definition.params ?? {}) as Record<string, Values>);
  const there = { ...quietly(at), item: `moves.${entry?.written}`, vars: givens() };
  const args = pairs((name, value, place) => {
    const param = own(params, name);
    if (params && !param && name !== 'target' && name !== 'ship') {
      fail(
        place,
        'unknown-argument',
        `${quote(step.move)} has no parameter called ${quote(name)}. ${hint(name, Object.keys(params))}`,
      );
    }
    const read =
      name === 'target' || name === 'ship' ? someone : param ? argumentFor(param, name, there) : expression();
    return [name, orNothing(read)(value, place)];
  });
  const read = members(step, at, {
    move: expression({ type: 'text', from: 'moves' }),
    with: args,
    on: someone,
    modifiers: each(modifier),
  });
  // These blocks run with a copy of the variables.
  return outcomes(read, { ...at, vars: new Map(at.vars).set('outcome', ROLLED.outcome) });
}

function argumentFor(param: Values, name: string, callee: Place): Reader {
  if (param.type === 'choice') return each(expression(idsFor(name, callee) ?? picksOf(param, callee)));
  const bound = (limit: Value | undefined) => (typeof limit === 'number' ? limit : undefined);
  return expression({ type: param.type, min: bound(param.min ?? 0), max: bound(param.max) } as Want);
}
