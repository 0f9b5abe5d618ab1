import { quote } from '../../core/errors.js';
import { isList, own, type Value } from '../../core/json.js';
import { OUTCOMES } from '../../dice/faces.js';
import { hint, nearest } from '../../schema/suggest.js';
import { membersOf } from '../names.js';
import { fail, MAX_ISSUES, namesOf, type Place, type Reader, resolve, spell, type Want, warn } from './place.js';

/** Text that names a character, ship or foe. */
export const SOMEONE: Want = { type: 'text' };
export const OUTCOME: Want = { type: 'text', options: OUTCOMES };

/** Text that is an id of this sort, if it names anything. */
export function maybeId(sort: string): Want {
  return { type: 'text', from: sort, lenient: true };
}

/** What a roll sets. */
export const ROLLED: Readonly<Record<'outcome' | 'match' | 'rolled', Want>> = {
  outcome: OUTCOME,
  match: { type: 'flag' },
  rolled: maybeId('stats'),
};

const anyNumber: Want = { type: 'number' };

const flag: Want = { type: 'flag' };
const SHEETS: Readonly<Record<string, string>> = {
  actor: 'fields.character',
  roller: 'fields.character',
  ship: 'fields.ship',
  crew: 'fields.crew',
};

/** What the common queries give, where it matters to what is read from them. */
const RESULTS: Readonly<Record<string, Want>> = {
  everyone: SOMEONE,
  allies: SOMEONE,
  foes: SOMEONE,
  ships: SOMEONE,
  tables: maybeId('tables'),
  'moves-tagged': maybeId('moves'),
  highest: maybeId('stats'),
  lowest: maybeId('stats'),
  count: anyNumber,
  sum: anyNumber,
  move: {
    type: 'record',
    fields: { id: { type: 'text', from: 'moves' }, name: SOMEONE, tags: { type: 'list', of: SOMEONE }, rolls: flag },
  },
};
const ROLL_MEMBERS: Readonly<Record<string, Want>> = {
  move: { type: 'text', from: 'moves' },
  outcome: OUTCOME,
  actor: SOMEONE,
};

const ROLL_KEYS = [
  ...Object.keys(ROLL_MEMBERS),
  'total',
  'dice',
  'sides',
  'keep',
  'kept',
  'modifiers',
  'match',
  'challenge',
];
const MAX_VARIABLES = 200;

/** A game's own query may give any id at all. */
export function resultOf(query: string): Want {
  return own(RESULTS, query) ?? maybeId('*');
}

/** The variables that every step can read. */
export function givens(): Map<string, Want | undefined> {
  return new Map(['actor', 'crew', 'ship'].map((name) => [name, SOMEONE]));
}

export function useKey(at: Place, name: string): string {
  return `${at.item}/${name}`;
}

/** Notes that a variable is set. Set in two ways, it is known only to exist. */
export function bind(name: Value | undefined, at: Place, want?: Want): void {
  if (typeof name !== 'string') return;
  if (name === 'actor' || name === 'settings')
    fail(at, 'reserved-id', `$${name} is taken. Pick another name for this variable.`);
  if (at.vars.size >= MAX_VARIABLES && !at.vars.has(name)) {
    fail(at, 'too-large', `A move may have ${MAX_VARIABLES} variables at most. Split it into several.`);
    return;
  }
  const agrees = !at.vars.has(name) || JSON.stringify(at.vars.get(name)) === JSON.stringify(want);
  at.vars.set(name, agrees ? want : undefined);
}

/** The name of every variable that some data sets, however deep. */
export function variablesIn(value: Value, found = new Set<string>()): Set<string> {
  if (isList(value)) for (const item of value as Value[]) variablesIn(item, found);
  for (const [key, member] of membersOf(value)) {
    if (key === 'as' && typeof member === 'string') found.add(member);
    if (key === 'let' || key === 'params') for (const [name] of membersOf(member)) found.add(name);
    variablesIn(member, found);
  }
  return found;
}

/** Follows a path such as `actor.heat`, and gives it in its proper form, with what is known of its value. */
export function follow(path: string, at: Place, inText = false): { path: string; want: Want | undefined } {
  const [head = '', ...keys] = path.split('.');
  const found =
    head === 'settings' ? ({ type: 'record', fields: at.rules.settings } as const) : variable(head, at, inText);
  if (found === false) return { path, want: undefined };
  let want: Want | undefined = found;
  const read = keys.map((key, index) => {
    if (head === 'roll' && index === 0) {
      // A game's own roll may show more than these, so only a near miss is a mistake.
      const meant = !ROLL_KEYS.includes(key) && nearest(key, ROLL_KEYS);
      if (meant) fail(at, 'unknown-field', `A roll has nothing called ${quote(key)}. Did you mean ${quote(meant)}?`);
      want = own(ROLL_MEMBERS, key);
      return key;
    }
    const next = member(want, key, at, (index === 0 && own(SHEETS, head)) || 'fields');
    want = next.want;
    return next.key;
  });
  return { path: [head, ...read].join('.'), want };
}

function member(
  owner: Want | undefined,
  key: string,
  at: Place,
  sort: string,
): { key: string; want: Want | undefined } {
  if (owner?.type === 'record' && owner.fields) {
    const want = own(owner.fields, key);
    if (!want)
      fail(at, 'unknown-field', `There is nothing called ${quote(key)} here. ${hint(key, Object.keys(owner.fields))}`);
    return { key, want };
  }
  if (key === 'name') return { key, want: undefined };
  const isSheet = owner?.type === 'text' && !owner.lenient;
  const entry = isSheet ? resolve(sort, key, at) : namesOf(at, owner?.type === 'record' ? '*' : sort).get(key);
  const want = owner?.type === 'record' ? owner.of : (entry?.definition as Want | undefined);
  return { key: entry ? spell(entry, at) : key, want };
}

/** What is known of a variable or a query used as one, or `false` if there is none. */
function variable(name: string, at: Place, inText: boolean): Want | undefined | false {
  if (at.vars.has(name)) return at.uses.get(useKey(at, name)) ?? at.vars.get(name);
  const isMove = at.item.startsWith('moves.');
  if (!isMove && at.around.has(name)) return at.around.get(name);
  const query = own(at.rules.queries, name);
  if (query) {
    const needed = Object.values(query.params ?? {}).some((shape) => !shape.optional && shape.default === undefined);
    if (needed || query.takes)
      fail(at, 'missing-argument', `The query ${quote(name)} needs a value. Write it as { ${name}: … }.`);
    return resultOf(name);
  }
  // Reported once: the rest of its uses are the same mistake.
  if (at.vars.size < MAX_VARIABLES) at.vars.set(name, name === 'target' ? SOMEONE : undefined);
  if (name === 'target') {
    warn(at, 'unbound-variable', 'Nothing asks who the target is. Give the move a parameter called target.');
    return SOMEONE;
  }
  if ((inText ? at.warnings : at.issues).length > MAX_ISSUES) return false;
  const known = [...at.vars.keys(), ...(isMove ? [] : at.around.keys()), ...Object.keys(at.rules.queries), 'target'];
  const field = namesOf(at, 'fields.character').find(name);
  const meant = field
    ? `actor.${field.written}`
    : nearest(
        name,
        known.filter((other) => other !== name),
      );
  const show = (text: string) => quote(inText ? `{${text}}` : `$${text}`);
  const advice = meant ? `Did you mean ${show(meant)}?` : 'Set it first, with a parameter, "let" or "as".';
  // Braces in prose may be only prose.
  (inText && !meant ? warn : fail)(at, 'unbound-variable', `${show(name)} has no value here. ${advice}`);
  return false;
}

/** Reads text for people, with its `{placeholders}`. */
export const template: Reader = (value, at) =>
  typeof value === 'string'
    ? value.replace(/\{([\w:.-]+)\}/g, (_, path: string) => `{${follow(path, at, true).path}}`)
    : value;

/** What is known of a list's entries, or of a lone value. */
export function entryOf(want: Want | undefined): Want | undefined {
  return want?.type === 'list' ? want.of : want;
}
