import { own } from '../core/json.js';
import type { Expression } from '../format/expressions.js';
import type { AnyRules } from '../index.js';
import { fieldNamed, spoken, uncapital } from './values.js';

/** How to speak of one variable. */
export interface Name {
  readonly noun: string;
  readonly type?: 'number' | 'flag' | 'text' | 'choice' | 'picks' | 'result' | 'mark';
  /** The question that it answers. */
  readonly question?: string;
  /** The labels of a choice's printed options, by id. */
  readonly labels?: ReadonlyMap<string, string>;
  /** What a `let` has it stand for. */
  readonly alias?: Expression;
}

/** What is known while some steps are put into words. `names` grows as the steps name things. */
export interface Voice {
  readonly rules: AnyRules;
  readonly names: Map<string, Name>;
  /** The options listed last, which need not be listed again. */
  listed?: string;
}

/** What a number is called while it is the only one, so that `{amount} harm` can become `that much harm`. */
export const THE_NUMBER = /^the number (given|rolled)$/;

const GIVEN: readonly [string, Name][] = [
  ['actor', { noun: 'you' }],
  ['target', { noun: 'the target' }],
  ['roller', { noun: 'the roller' }],
  ['ship', { noun: 'the ship' }],
  ['crew', { noun: 'the crew' }],
  ['outcome', { noun: 'the outcome' }],
  ['rolled', { noun: 'the stat rolled' }],
];

export function newVoice(rules: AnyRules): Voice {
  return { rules, names: new Map(GIVEN) };
}

/** Names a number. Once there are two, each goes by its own name. */
export function nameNumber({ names }: Voice, name: string, how: 'given' | 'rolled'): void {
  const others = [...names].filter(([other, { type }]) => type === 'number' && other !== name);
  const byName = (id: string): Name => ({ type: 'number', noun: `the ${spoken(id)}` });
  for (const [other] of others) names.set(other, byName(other));
  names.set(name, others.length ? byName(name) : { type: 'number', noun: `the number ${how}` });
}

export function translated({ rules }: Voice, text: string): string {
  return own(rules.phrases, text) ?? text;
}

/** A field's label as it is written inside a sentence: as the game's own text has it, or else in lower case. */
export function fieldWord(rules: AnyRules, name: string): string {
  const label = fieldNamed(rules, name)?.label ?? spoken(name);
  // A label such as “In the squad of” is no noun, so it is quoted.
  if (/ (of|with|at|to|by|for)$/.test(label)) return `“${label}”`;
  return properNouns(rules).has(label.split(' ')[0] ?? '') ? label : uncapital(label);
}

const nouns = new WeakMap<AnyRules, Set<string>>();

/** Words that the game's operations write with a capital in mid-sentence, such as Trust. */
function properNouns(rules: AnyRules): Set<string> {
  const found =
    nouns.get(rules) ??
    new Set(
      Object.values({ ...rules.queries, ...rules.operations }).flatMap(
        ({ text }) => text.match(/(?<= )\p{Lu}\p{L}{2,}/gu) ?? [],
      ),
    );
  nouns.set(rules, found);
  return found;
}

export function possessive(owner: string): string {
  return owner === 'you' ? 'your' : owner === 'they' ? 'their' : `${owner}'s`;
}

/** A verb that agrees with its subject. */
export function agree(subject: string, verb: string): string {
  if (/^(you|they)\b| and /.test(subject)) return verb === 'be' ? 'are' : verb;
  return (
    own({ be: 'is', have: 'has' }, verb) ??
    (/(s|sh|ch|x|o)$/.test(verb) ? `${verb}es` : verb.replace(/([^aeiou])y$/, '$1ie').concat('s'))
  );
}
