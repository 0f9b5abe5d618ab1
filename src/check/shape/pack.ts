import * as v from 'valibot';
import { isRecord } from '../../core/json.js';
import type { AnyRules } from '../../engine/rules.js';
import { contentSchemas, credit, id, named } from './content.js';
import {
  type Entries,
  either,
  flag,
  list,
  may,
  must,
  object,
  record,
  type Schema,
  suggesting,
  text,
  words,
  writtenNumber,
} from './parts.js';
import { MAX_OPTIONS, typed, variableName } from './questions.js';
import { jsonValue, valueEntries } from './value.js';

/** What a pack may say about a value: its type and range. */
function shapeSchema(rules: AnyRules, common: Entries, inner: () => Schema): Schema {
  const number = may(writtenNumber());
  const member = v.lazy(inner);
  const sources = ['abilities', 'moves', 'tables', ...Object.keys(rules.catalogs)];
  return typed('a field', common, {
    number: { min: number, max: number, default: number, cap: may(text, 'The field that holds its maximum just now.') },
    flag: { default: may(flag) },
    text: {
      options: may(list(text, MAX_OPTIONS), 'The only values allowed.'),
      from: may(suggesting(sources), 'It holds the id of one of these.'),
      default: may(text),
    },
    list: {
      of: must(member, 'What each entry is.'),
      max: may(writtenNumber(1)),
      unique: may(flag),
      default: may(list(jsonValue)),
    },
    record: {
      fields: may(record(member, variableName), 'Its fixed members.'),
      of: may(member, 'What each member is, whatever its name.'),
    },
  });
}

/** The shape of a whole pack for these rules, and the parts of it that refer to themselves. */
export function packSchemas(rules: AnyRules) {
  const { move, table, ability, expression, step, block } = contentSchemas(rules);
  const shape: Schema = shapeSchema(rules, { label: may(text), optional: may(flag), required: may(flag) }, () => shape);
  const field = shapeSchema(
    rules,
    {
      label: must(text, 'What the sheet calls it.'),
      group: may(text, 'The heading that the sheet puts it under.'),
      readOnly: may(flag, 'Only abilities change it, through "adjusts".'),
      shared: may(flag, 'The whole party has one value.'),
      ability: may(text, "It matters only to this ability's holders."),
    },
    () => shape,
  );
  const fields = may(record(field, variableName));
  const wording: Schema = either(
    () => [text, wordings],
    (input) => (isRecord(input) ? wordings : text),
  );
  const wordings = record(wording);
  const catalogs = Object.entries(rules.catalogs).map(([name, { label, fields: members }]) => [
    name,
    may(list(object(`an entry of ${name}`, { ...valueEntries(members, 'written'), ...named })), `${label} to add.`),
  ]);
  const pack = object('a pack', {
    $schema: may(text, 'Where an editor finds this schema.'),
    id: must(id, "The pack's id. It goes in front of every id that the pack adds."),
    game: must(suggesting([rules.id]), 'The id of the game that it is for.'),
    format: may(writtenNumber(1), 'The pack format: 1.'),
    version: may(text, "The pack's own version."),
    name: may(words, 'Its name, for people.'),
    credit,
    requires: may(list(text), 'The ids of packs that must be loaded before it.'),
    replaces: may(
      list(suggesting(['stats', ...Object.keys(rules.catalogs)])),
      "Lists of the game's that the pack's own take the place of, whole.",
    ),
    fields: may(
      object('"fields"', { character: fields, ship: fields, foe: fields, crew: fields }),
      'New tracks and stats, by kind of sheet.',
    ),
    stats: may(list(text), 'The new fields that are stats.'),
    settings: may(object('"settings"', valueEntries(rules.settings, 'written')), "New values for the game's settings."),
    moves: may(list(move), 'Moves to add or replace.'),
    tables: may(list(table), 'Tables to add or replace.'),
    abilities: may(list(ability), 'Assets, tags, bonds and gear to add or replace.'),
    ...Object.fromEntries(catalogs),
    text: may(wordings, "New wording for the game's own text, by path, such as moves.end-scene.name."),
    phrases: may(record(text), 'Translations: any prompt, label or note, and what to show in its place.'),
  });
  return { pack, parts: { move, table, ability, field, shape, block, step, expression } };
}
