import * as v from 'valibot';
import { isList, isRecord } from '../../core/json.js';
import { type Entries, either, flag, keyword, list, may, must, object, type Schema, text } from './parts.js';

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
      object(`${noun} of type ${type}`, { ...common, type: must(keyword(type), 'The kind of value.'), ...entries }),
    ]),
  );
  const anyKey = Object.values(byType).flatMap((entries) => Object.keys(entries).map((key) => [key, may(v.unknown())]));
  const untyped = object(noun, { ...common, ...Object.fromEntries(anyKey), type: keyword(...Object.keys(byType)) });
  return either([...forms.values()], (input) => (isRecord(input) && forms.get(input.type)) || untyped);
}

/** The parts of the format that put a question to a player. */
export function questionSchemas(expression: Schema, block: Schema, operation: Schema) {
  const condition = object('a need', {
    that: must(expression, 'The condition that must hold.'),
    else: must(text, 'The reason shown when it does not.'),
  });
  const trial = object('a need', { can: must(operation, 'An operation that must be allowed just now.') });
  const needs = oneOrMore(
    either([condition, trial], (input) => (isRecord(input) && 'can' in input ? trial : condition)),
  );
  const printed = object('an option', {
    id: must(text, 'What a reply calls it.'),
    label: must(text, 'What its button says.'),
    if: may(expression, 'It is left out unless this holds.'),
    needs: may(needs, 'It is shown closed, with the reason, unless these hold.'),
    do: may(block, 'What picking it does.'),
  });
  const option = either([text, printed], (input) => (typeof input === 'string' ? text : printed));
  const question = {
    who: may(expression, 'Who answers, if not the actor. Given several characters, a choice is a vote.'),
    default: may(expression, 'The reply to suggest.'),
    key: may(text, 'A lasting name for this question.'),
  };
  const choices = {
    options: may(list(option, MAX_OPTIONS), 'The printed options.'),
    from: may(expression, 'More options, from the game, such as $allies.'),
  };
  const asked = {
    number: { min: may(expression, 'The least allowed. 0 if left out.'), max: must(expression, 'The most allowed.') },
    text: {},
    flag: {},
  };
  const param = (extras: Entries) =>
    typed(
      'a parameter',
      {
        label: must(text, 'The question to ask.'),
        optional: may(flag, 'Never asked: left out, it takes its default.'),
        if: may(expression, 'Asked only while this holds.'),
        why: may(text, 'Added to the message when an argument is refused: the rule that limits it.'),
        ...question,
        ...extras,
      },
      {
        ...asked,
        choice: {
          ...choices,
          count: may(expression, 'How many to pick: a number, or [least, most].'),
          none: may(text, 'Why the move is closed when there is nothing to pick.'),
        },
      },
    );
  const as = must(variableName, 'The variable that keeps the answer.');
  const choose = {
    choose: must(expression, 'How many to pick: a number, or [least, most].'),
    text: may(text, 'The question.'),
    ...choices,
    as: may(as),
    ...question,
  };
  const ask = typed(
    'an "ask" step',
    { ask: must(text, 'Asks for a number, text, or yes or no.'), as, ...question },
    asked,
  );
  return { needs, param, choose, ask };
}
