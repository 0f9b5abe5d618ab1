import { defaultOf } from '../core/conform.js';
import type { Operation } from '../engine/context.js';
import type { Catalog } from '../engine/rules.js';
import type { AnyRules, Field, Table } from '../index.js';
import { anchor, list, type Part, paragraph, plainText, type Section, styled, type Text, table } from './document.js';
import { creditParts } from './moves.js';
import { prose } from './nouns.js';
import { led } from './said.js';
import { blockItems } from './steps.js';
import { capital, grouped, joined, nameFrom, sentence, shapeWords, spoken, valueWords } from './values.js';
import { newVoice } from './voice.js';

type Entries<T> = readonly (readonly [string, T])[];

/** Past this many columns, a catalogue no longer fits a page. */
const MAX_COLUMNS = 5;

/** A table. Effects too long for a cell stand under it, once for all the rows that share them. */
export function tableSection(rules: AnyRules, { id, name, dice, rows, credit }: Table): Section {
  const told = rows.map((row) => {
    const effects = blockItems(newVoice(rules), row.do);
    const [only, another] = effects;
    const range = row.min === row.max ? String(row.min) : `${row.min}–${row.max}`;
    return {
      range,
      result: prose(newVoice(rules), row.text),
      effects,
      isLong: Boolean(another ?? only?.items?.length),
    };
  });
  const cells = told.map(({ range, result, effects, isLong }) => [
    range,
    result,
    isLong ? 'See below.' : (effects[0]?.text ?? ''),
  ]);
  const notes = grouped(
    told.filter(({ isLong }) => isLong),
    ({ effects }) => JSON.stringify(effects),
  ).map(([, alike]) =>
    led(
      [
        styled(
          'strong',
          `On ${joined(
            alike.map(({ range }) => range),
            'or',
          )}:`,
        ),
      ],
      alike[0]?.effects ?? [],
    ),
  );
  const parts = [...table([dice, 'Result', 'Effect'], cells), ...list(notes), ...creditParts(credit)];
  return { title: capital(name), id: anchor('table', id), card: true, parts };
}

export function catalogSection(
  rules: AnyRules,
  id: string,
  { label, fields }: Catalog,
  entries: Catalog['entries'][string][],
): Section {
  const shapes = Object.entries(fields);
  const heads = shapes.map(([key, shape]) => shape.label ?? capital(spoken(key)));
  const rows = entries.map((entry) => ({
    name: [styled('strong', entry.name)],
    cells: shapes.map(([key, shape]): Text => {
      const value = entry[key];
      const text = value === false ? '' : valueWords(rules, shape, value);
      const kind =
        shape.type === 'text' && { abilities: 'ability', moves: 'move', tables: 'table' }[shape.from as string];
      return [kind && value ? { style: 'link', text, to: anchor(kind, String(value)) } : text];
    }),
  }));
  if (rows.every(({ cells }) => !plainText(cells.flat()))) {
    return {
      title: label,
      id: anchor('catalog', id),
      parts: [paragraph(sentence(joined(entries.map(({ name }) => name))))],
    };
  }
  const details = (cells: Text[]) =>
    cells
      .flatMap((cell, index) => (cell[0] ? [styled('emphasis', `${heads[index]}:`), ' ', ...cell, ' · '] : []))
      .slice(0, -1);
  const parts =
    shapes.length > MAX_COLUMNS
      ? table(
          ['Name', 'Details'],
          rows.map(({ name, cells }) => [name, details(cells)]),
        )
      : table(
          ['Name', ...heads],
          rows.map(({ name, cells }) => [name, ...cells]),
        );
  return { title: label, id: anchor('catalog', id), parts };
}

/** Fields or settings, with the ids by which packs and `edit` know them. */
export function fieldsTable(rules: AnyRules, fields: Entries<Field>, valueHead: string): Part[] {
  const inOrder = grouped(fields, ([, { group = '' }]) => group).flatMap(([, entries]) => entries);
  const rows = inOrder.map(([id, field]) => {
    const notes = [
      field.shared && 'shared by all',
      field.ability && `with ${nameFrom(rules, 'abilities', field.ability)}`,
    ].filter(Boolean);
    const value = field.readOnly ? 'worked out' : valueWords(rules, field, defaultOf(field));
    return [field.label, [styled('code', id)], [shapeWords(rules, field), ...notes].join('; '), value];
  });
  return table(['Name', 'Id', 'Holds', valueHead], rows);
}

/** Operations or queries, for those who write packs. */
export function vocabulary(rules: AnyRules, title: string, intro: string, entries: Entries<Operation>): Section {
  const rows = entries.map(([name, { text, params = {}, takes }]) => {
    const args = Object.entries(params).flatMap(([key, shape], index): Text => {
      const holds = shape.type === 'text' && shape.options ? shape.options.join(', ') : shapeWords(rules, shape);
      const isOptional = shape.optional || shape.default !== undefined;
      return [index ? '; ' : '', styled('code', key), `${isOptional ? ' (optional)' : ''}: ${holds}`];
    });
    return [
      [styled('code', name)],
      text,
      takes ? (takes === 'record' ? 'fields and their values' : 'any value') : args,
    ];
  });
  return {
    title,
    id: anchor('authors', title.toLowerCase()),
    parts: [paragraph(intro), ...table(['Name', 'Meaning', 'Arguments'], rows)],
  };
}
