import { isList, isRecord, own, type Value } from '../core/json.js';
import { inWords } from '../core/text.js';
import { effectOf } from '../engine/run/reactions.js';
import type { AnyRules, LastingModifier, Shape } from '../index.js';

const LASTS = { roll: 'forward', scene: 'for the scene', session: 'for the session', always: 'ongoing' };

/** `a, b and c`. */
export function joined(words: readonly string[], last = 'and'): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}` : (words[0] ?? '');
}

/** Joins clauses, and says once what they all begin with: `you are dead, lost or away`. */
export function joinedClauses(all: readonly string[], last = 'and'): string {
  const clauses = [...new Set(all)];
  const picks = clauses.map((text) => /^(“[^”]*”) was chosen$/.exec(text)?.[1]);
  if (last === 'or' && picks.every(Boolean)) return `${joined(picks as string[], last)} was chosen`;
  const [lead] = /^[^“]*? (is|are) /.exec(clauses[0] ?? '') ?? [];
  const isShared =
    lead && clauses.every((text) => text.startsWith(lead) && !text.slice(lead.length).startsWith('not '));
  return isShared
    ? lead +
        joined(
          clauses.map((text) => text.slice(lead.length)),
          last,
        )
    : joined(clauses, last);
}

export function uncapital(text: string): string {
  return /^\p{Lu}{2}/u.test(text) ? text : text.charAt(0).toLowerCase() + text.slice(1);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Text with a capital and, if it has no closing mark, a full stop. */
export function sentence(text: string): string {
  return capital(/[.!?…:]["”)]?$/.test(text) ? text : `${text}.`);
}

/** An id or a variable's name as lower-case words, without its pack's prefix. */
export function spoken(id: string): string {
  return id
    .slice(id.lastIndexOf(':') + 1)
    .replace(/([a-z])([A-Z])/g, (_, end: string, start: string) => `${end} ${start.toLowerCase()}`)
    .replaceAll('-', ' ');
}

/** Entries under their headings, in the order that each heading first comes up. */
export function grouped<T>(entries: readonly T[], headingOf: (entry: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const entry of entries) {
    const heading = headingOf(entry);
    if (!groups.get(heading)?.push(entry)) groups.set(heading, [entry]);
  }
  return [...groups];
}

/** Moves or abilities under their headings. What every game has for running the table comes last. */
export function byGroup<T>(entries: readonly T[], groupOf: (entry: T) => string | undefined): [string, T[]][] {
  return grouped(entries, (entry) => groupOf(entry) ?? 'Other').sort(
    ([a], [b]) => Number(a === 'Table') - Number(b === 'Table'),
  );
}

/** The name of the ability, move, table or catalogue entry with this id. */
export function nameFrom(rules: AnyRules, from: string, id: string): string {
  const isContent = from === 'abilities' || from === 'moves' || from === 'tables';
  const entries = isContent ? rules[from] : own(rules.catalogs, from)?.entries;
  return own<{ name: string }>(entries, id)?.name ?? inWords(spoken(id));
}

/** A list of moves and tags, as in `Strike or any attack move`. */
export function movesWords(rules: AnyRules, ids: readonly string[]): string {
  return joined(
    ids.map((id) => own(rules.moves, id)?.name ?? `any ${spoken(id)} move`),
    'or',
  );
}

/** Which rolls a modifier is limited to, with a space before it. */
export function limitWords(rules: AnyRules, { moves, stats }: Pick<LastingModifier, 'moves' | 'stats'>): string {
  const onMoves = isList(moves) ? ` on ${movesWords(rules, moves)}` : '';
  return (
    onMoves +
    (isList(stats)
      ? ` when rolling ${joined(
          stats.map((stat) => `+${spoken(stat)}`),
          'or',
        )}`
      : '')
  );
}

export function lastsWords(lasts: string): string {
  return own(LASTS, lasts) ?? lasts;
}

/** A stored value, in words. */
export function valueWords(rules: AnyRules, shape: Shape | undefined, value: Value | undefined): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (isList(value)) {
    const entries = (value as Value[]).map((entry) =>
      valueWords(rules, shape?.type === 'list' ? shape.of : undefined, entry),
    );
    return entries.join(entries.some((entry) => entry.endsWith('.')) ? ' ' : value.some(isRecord) ? '; ' : ', ');
  }
  if (isRecord(value)) return recordWords(rules, shape?.type === 'record' ? shape : undefined, value);
  if (typeof value === 'number' && Math.abs(value) > 9999) return value.toLocaleString('en');
  if (!value || shape?.type !== 'text') return String(value ?? '');
  return shape.from
    ? nameFrom(rules, shape.from, String(value))
    : shape.options
      ? spoken(String(value))
      : String(value);
}

function recordWords(
  rules: AnyRules,
  shape: Extract<Shape, { type: 'record' }> | undefined,
  record: Record<string, Value>,
): string {
  if (typeof record.source === 'string' && typeof record.lasts === 'string') {
    const modifier = record as LastingModifier;
    return `${effectOf(modifier)} ${lastsWords(modifier.lasts)}${limitWords(rules, modifier)} (${modifier.source})`;
  }
  // A record goes by its name, or else by the text that it starts with, unless the next member is just like that one.
  const [first, second] = Object.entries(shape?.fields ?? {}).filter(
    ([key, { type }]) => type === 'text' && record[key],
  );
  const isAlike =
    first && second && 'options' in first[1] && shapeWords(rules, first[1]) === shapeWords(rules, second[1]);
  const head = record.name || !first || isAlike ? 'name' : first[0];
  const name = valueWords(rules, own(shape?.fields, head), record[head]);
  const details = Object.entries(record).flatMap(([key, value]) => {
    if (key === head) return [];
    const member = shape?.of ?? own(shape?.fields, key);
    const label = shape?.of ? spoken(key) : (member?.label ?? spoken(key)).toLowerCase();
    const words = value === false ? '' : valueWords(rules, member, value);
    return !words ? [] : value === true ? label : `${label} ${isRecord(value) ? `(${words})` : words}`;
  });
  return name ? `${name}${details.length ? ` (${details.join(', ')})` : ''}` : details.join(', ');
}

/** What a field, a setting or an argument may hold. */
export function shapeWords(rules: AnyRules, shape: Shape): string {
  switch (shape.type) {
    case 'number': {
      const { min, max, cap } = shape;
      const most = cap ? `the ${(fieldLabel(rules, cap) ?? cap).toLowerCase()}` : max;
      if (most === undefined) return min === undefined ? 'a number' : `${min} or more`;
      return min === undefined ? `up to ${most}` : `${min} to ${most}`;
    }
    case 'flag':
      return 'yes or no';
    case 'text':
      if (shape.from) return `one of the ${(own(rules.catalogs, shape.from)?.label ?? shape.from).toLowerCase()}`;
      return shape.options ? joined(shape.options.map(spoken), 'or') : 'text';
    case 'list':
      return `a list${shape.max ? ` of up to ${shape.max}` : ''}, each ${shapeWords(rules, shape.of)}`;
    case 'record':
      if (shape.of) return `named entries, each ${shapeWords(rules, shape.of)}`;
      return `with ${joined(Object.entries(shape.fields).map(([key, { label }]) => (label ?? spoken(key)).toLowerCase()))}`;
  }
}

function fieldLabel(rules: AnyRules, name: string): string | undefined {
  return fieldNamed(rules, name)?.label;
}

/** A field of any kind of sheet, or of this kind if it has one. */
export function fieldNamed({ fields }: AnyRules, name: string) {
  return own(fields.character, name) ?? own(fields.ship, name) ?? own(fields.crew, name) ?? own(fields.foe, name);
}
