import { quote, refuse } from './errors.js';
import { isList, isRecord } from './json.js';
import { type Phrase, phrase, type Template } from './phrase.js';

const TYPES = {
  number: [Number.isSafeInteger, '{name} must be a whole number, not {value}.'],
  flag: [(value) => typeof value === 'boolean', '{name} must be true or false, not {value}.'],
  text: [(value) => typeof value === 'string', '{name} must be text, not {value}.'],
  list: [isList, '{name} must be a list, not {value}.'],
  record: [isRecord, '{name} must be an object, not {value}.'],
} satisfies Record<string, [(value: unknown) => boolean, Template]>;

type FieldType = keyof typeof TYPES;

/** The type of each field that a reducer reads. `[type]` is a list of that type, and `[{ … }]` one of records. */
export type Reads = { readonly [field: string]: FieldType | Reads | readonly [FieldType | Reads] };

/**
 * A reducer says with this which fields it reads: `reads(character, { health: 'number' })`. The sheet may be a host's
 * own data, so a field that is missing or of another type is refused by name. Returns the sheet.
 */
export function reads<Sheet>(sheet: Sheet, fields: Reads): Sheet {
  check(sheet, fields, []);
  return sheet;
}

function check(value: unknown, wanted: Reads[string], path: (string | number)[]): void {
  const [fits, message] = TYPES[typeof wanted === 'string' ? wanted : isList(wanted) ? 'list' : 'record'];
  if (!fits(value)) {
    const name = path.join('.') || phrase('The sheet');
    if (value === undefined)
      refuse('missing-field', phrase('{name} is missing, and this rule reads it.', { name }), path);
    refuse('wrong-type', phrase(message, { name, value: quote(value) }), path);
  }
  if (typeof wanted === 'string') return;
  if (isList(wanted))
    for (const [index, item] of (value as unknown[]).entries()) check(item, wanted[0], [...path, index]);
  else for (const key in wanted) check((value as Reads)[key], (wanted as Reads)[key] as Reads, [...path, key]);
}

/** A sheet whose name, if it has one, is used in refusals. */
export type MaybeNamed = { readonly name?: string };

/** What a refusal calls a sheet. No rule needs a name, so a host's data may have none. */
export function nameOf({ name }: MaybeNamed, otherwise: Template = 'The character'): string | Phrase {
  return typeof name === 'string' && name ? name : phrase(otherwise);
}
