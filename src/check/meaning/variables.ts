import { isList, own, type Value } from '../../core/json.js';
import { OUTCOMES } from '../../dice/faces.js';
import { membersOf } from './names.js';
import { fail, type Place, type Want } from './place.js';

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

export const MAX_VARIABLES = 200;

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

/** What is known of a list's entries, or of a lone value. */
export function entryOf(want: Want | undefined): Want | undefined {
  return want?.type === 'list' ? want.of : want;
}
