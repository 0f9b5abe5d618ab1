import * as v from 'valibot';
import { isRecord } from '../../core/json.js';
import { OUTCOMES } from '../../dice/faces.js';
import type { AnyRules } from '../../engine/rules.js';
import { callSchemas, expressionSchema, formOf, unknownCall } from './expressions.js';
import {
  type Entries,
  either,
  keyword,
  list,
  may,
  must,
  object,
  record,
  type Schema,
  suggesting,
  text,
  yes,
} from './parts.js';
import { oneOrMore, questionSchemas, variableName } from './questions.js';
import { jsonValue } from './value.js';

/**
 * The steps of these rules, and what they are made of. `paused` adds the forms that only a paused move holds:
 * `gather`, `hook`, and an `each` with entries `left`.
 */
export function stepSchemas(rules: AnyRules, { paused = false } = {}) {
  const expression = expressionSchema(rules);
  const notAStep = v.never('a step, or text for the table');
  const step: Schema = either(
    () => [text, ...keywords.values(), ...operations.values()],
    (input) => {
      if (!isRecord(input)) return typeof input === 'string' ? text : notAStep;
      return formOf(input, keywords) ?? formOf(input, operations) ?? unknownStep;
    },
  );
  const block = oneOrMore(step);
  const stray = (key: string): string | undefined =>
    keywords.has(key) || operations.has(key)
      ? 'It is a step of its own: give it its own entry in a list of steps.'
      : undefined;

  const as = may(variableName, 'The variable that keeps the result.');
  const operations = callSchemas(
    rules.operations,
    expression,
    { on: may(expression, 'To whom, if not the actor.'), as },
    stray,
  );
  const unknownOperation = unknownCall('operation', [...operations.keys()]);
  const notAnOperation = v.never('an operation');
  const operation = either([...operations.values()], (input) =>
    isRecord(input) ? (formOf(input, operations) ?? unknownOperation) : notAnOperation,
  );
  const { needs, param, choose, ask } = questionSchemas(expression, block, operation);

  const modifier = {
    source: may(text, 'What the roll shows it as.'),
    if: may(expression, 'It applies only while this holds.'),
    add: may(expression, 'The amount to add.'),
    advantage: may(expression, 'Roll three dice and keep the best two.'),
    disadvantage: may(expression, 'Roll three dice and keep the worst two.'),
  };
  const outcomes = {
    modifiers: may(list(object('a modifier', modifier)), 'Changes to the roll.'),
    hit: may(block, 'On any hit, before the rest.'),
    critical: may(block, 'On 13 or more, after the strong hit.'),
    'strong-hit': may(block, 'On a strong hit (10 or more, with 2d6).'),
    'weak-hit': may(block, 'On a weak hit (7 to 9, with 2d6).'),
    miss: may(block, 'On a miss. Left out, the game master says what happens.'),
  };
  const roll = {
    roll: must(suggesting(rules.stats, expression), 'The stat or number to roll with.'),
    using: may(suggesting(Object.keys(rules.rolls)), "Which of the game's rolls, if not the usual one."),
    as,
    ...outcomes,
  };
  const applies = {
    moves: may(list(suggesting(Object.keys(rules.moves))), 'Only these moves, by id or tag.'),
    stats: may(list(suggesting(rules.stats)), 'Only rolls with these stats.'),
    if: modifier.if,
  };
  const hook = object('a hook', {
    on: must(keyword('start', 'roll', 'hit', ...OUTCOMES), 'The moment of the move at which it runs.'),
    ...applies,
    do: must(block, 'The steps to add.'),
  });

  const forms: Record<string, Entries> = {
    roll,
    choose,
    dice: {
      dice: must(text, 'Rolls plain dice, such as 1d6.'),
      as: variableName,
      text: may(text, 'What the roll is for.'),
    },
    table: { table: must(suggesting(Object.keys(rules.tables), expression), 'Rolls on a table.'), as },
    move: {
      move: must(suggesting(Object.keys(rules.moves), expression), 'Makes another move.'),
      with: may(record(expression), 'Its arguments.'),
      on: may(expression, 'Who makes it, if not the actor.'),
      ...outcomes,
    },
    if: { if: must(expression, 'Does one block or the other.'), then: may(block), else: may(block) },
    each: {
      each: must(expression, 'Repeats for each entry of a list, or a number of times.'),
      as,
      do: block,
      ...(paused && { left: may(list(jsonValue)) }),
    },
    note: { note: must(text, 'Tells the table something.'), event: may(text, 'A type for the event.') },
    let: { let: must(record(expression, variableName), 'Names values for later steps.') },
    stop: { stop: must(yes, 'Ends the move.') },
    ...(paused && {
      gather: { gather: list(param({ as: variableName, given: may(yes) })), needs: may(needs) },
      hook: { hook, source: text, holder: text },
    }),
  };
  const keywords = new Map(Object.entries(forms).map(([key, entries]) => [key, object(`"${key}"`, entries, stray)]));
  keywords.set('ask', ask);
  const unknownStep = unknownCall('operation', [...operations.keys(), ...keywords.keys()]);

  const { modifiers: _, ...bands } = outcomes;
  const riders = object('outcomes', bands);
  return { expression, step, block, needs, param: param({}), hook, riders, entries: { roll, modifier, applies } };
}
