import { quote } from '../../core/errors.js';
import { own } from '../../core/json.js';
import { hint, nearest } from '../suggest.js';
import { fail, MAX_ISSUES, namesOf, type Place, type Reader, resolve, spell, type Want, warn } from './place.js';
import { MAX_VARIABLES, OUTCOME, resultOf, SOMEONE, useKey } from './variables.js';

const SHEETS: Readonly<Record<string, string>> = {
  actor: 'fields.character',
  roller: 'fields.character',
  ship: 'fields.ship',
  crew: 'fields.crew',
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
  if (at.isQuiet || (inText ? at.warnings : at.issues).length > MAX_ISSUES) return false;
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
