import * as v from 'valibot';
import type { AnyRules } from '../../engine/rules.js';
import {
  type Entries,
  either,
  flag,
  keyword,
  list,
  may,
  must,
  object,
  record,
  suggesting,
  text,
  words,
  writtenNumber,
} from './parts.js';
import { variableName } from './questions.js';
import { stepSchemas } from './steps.js';

export const id = v.pipe(
  v.string('an id'),
  v.regex(/^[a-z0-9][a-z0-9_-]{0,99}$/, 'an id of small letters, digits and hyphens, such as hot-wire'),
);

export const credit = may(
  object('a credit', { title: may(text), authors: may(list(text)), license: may(text), url: may(text) }),
  'Where it came from, and on what terms.',
);

/** What every move, table, ability and catalogue entry starts with. */
export const named: Entries = {
  id: must(id, 'Its id. Outside the pack, it is pack:id.'),
  name: must(words, 'Its name, for people.'),
  replaces: may(
    either([flag, text], (input) => (typeof input === 'boolean' ? flag : text)),
    'The id of the one that it takes the place of, or true for the one with the same id.',
  ),
};

/** Moves, tables and abilities, as a pack for these rules writes them. */
export function contentSchemas(rules: AnyRules) {
  const steps = stepSchemas(rules);
  const { block, entries } = steps;
  const group = may(text, 'The heading that it is listed under.');
  const once = may(keyword('scene', 'session'), 'Each character can use it once in this span.');
  const misplaced = (key: string) =>
    ['choose', 'options'].includes(key) || Object.hasOwn(rules.operations, key)
      ? 'Indent it under "do", or under an outcome such as "weak-hit".'
      : undefined;

  const move = object(
    'a move',
    {
      ...named,
      trigger: must(text, 'When the move is made.'),
      text: may(text, 'Further rules or advice.'),
      group,
      by: may(
        keyword('gm', 'anyone', 'chain'),
        'Who may start it, if not any character. Only moves start a chain move.',
      ),
      learned: may(flag, 'Only a character who has it among their abilities can make it.'),
      once,
      tags: may(list(text), 'In a list of moves, a tag stands for every move that has it.'),
      params: may(record(steps.param, variableName), 'What it asks before it begins.'),
      needs: may(steps.needs, 'It is closed, with the reason, unless these hold.'),
      do: may(block, 'What it does first, before any roll.'),
      ...entries.roll,
      roll: may(entries.roll.roll),
      after: may(block, 'What it does last, whatever the outcome.'),
      credit,
    },
    misplaced,
  );

  const bound = writtenNumber();
  const row = object('a row', {
    id: may(text, 'What a move knows this row by.'),
    range: may(
      either([bound, text], (input) => (typeof input === 'number' ? bound : text)),
      'The totals that land here: 7, 1-10 or 51-00.',
    ),
    min: may(bound, 'The least total that lands here, in place of a range.'),
    max: may(bound, 'The greatest.'),
    text: must(text, 'The result.'),
    do: may(block, 'What the result does.'),
  });
  const table = object('a table', {
    ...named,
    dice: must(text, 'The dice to roll, such as d100 or 2d6.'),
    by: may(keyword('chain'), 'Only moves roll on it.'),
    rows: must(list(row), 'Every total that the dice can make needs exactly one row.'),
    credit,
  });

  const modifier = object('a modifier', {
    ...entries.modifier,
    ...entries.applies,
    stat: may(suggesting(rules.stats), "The stat to roll instead of the move's own."),
  });
  const reaction = object('a reaction', {
    id,
    label: must(text, 'What its button says.'),
    when: may(keyword('before', 'after'), 'Before the dice or after them. Both, if left out.'),
    to: may(keyword('allies', 'anyone'), "Whose rolls it answers, if not the holder's own."),
    limit: may(writtenNumber(1, 1000), 'How often it can be used on one roll. Once, if left out.'),
    once,
    ...entries.applies,
    do: must(block, 'What it does.'),
  });
  const ability = object('an ability', {
    ...named,
    text: may(text, 'What it does, for people.'),
    group,
    everyone: may(flag, 'Every character holds it.'),
    modifiers: may(list(modifier), "Changes to its holder's rolls."),
    reactions: may(list(reaction), 'What its holder may do about a roll.'),
    hooks: may(list(steps.hook), "Steps added to its holder's moves."),
    grants: may(list(text), 'The learned moves that its holder can make.'),
    adjusts: may(record(writtenNumber(-1000, 1000)), "Amounts added to its holder's read-only numbers."),
    credit,
  });
  return { ...steps, move, table, ability };
}
