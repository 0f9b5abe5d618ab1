import type { Shape } from '../core/fields.js';
import { isList, isRecord, listOf, own, type Value, type Values } from '../core/json.js';
import { signed } from '../core/text.js';
import { isPath, nameIn } from '../format/expressions.js';
import type { Expression } from '../format/expressions.js';
import type { OperationStep } from '../format/steps.js';
import { clause, flagClause } from './clauses.js';
import { filled } from './phrases.js';
import { capital, fieldNamed, joined, lastsWords, limitWords, nameFrom, spoken, valueWords } from './values.js';
import { agree, fieldWord, possessive, translated, type Voice } from './voice.js';

/** An expression as a noun: `the target's health`, `the higher of health and iron`. */
export function noun(voice: Voice, expression: Expression | undefined, shape?: Shape): string {
  if (typeof expression === 'string' && isPath(expression)) return pathNoun(voice, expression.slice(1));
  if (isList(expression)) {
    const items = (expression as Expression[]).map((item) =>
      noun(voice, item, shape?.type === 'list' ? shape.of : shape),
    );
    return joined(items) || 'none';
  }
  if (isRecord(expression))
    return shape?.type === 'record' ? recordNoun(voice, expression, shape) : queryNoun(voice, expression);
  if (typeof expression === 'number') return String(expression);
  if (expression === 'gm') return 'the GM';
  if (typeof expression === 'string' && !shape) return spoken(expression);
  return valueWords(voice.rules, shape, expression) || 'none';
}

function pathNoun(voice: Voice, path: string): string {
  const { rules, names } = voice;
  const dot = path.lastIndexOf('.');
  if (dot < 0)
    return (
      names.get(path)?.noun ?? (own(rules.queries, path) ? queryNoun(voice, { [path]: true }) : `the ${spoken(path)}`)
    );
  const [head, key] = [path.slice(0, dot), path.slice(dot + 1)];
  const setting = head === 'settings' && own(rules.settings, key);
  if (setting) return setting.type === 'number' ? String(setting.default ?? 0) : `the setting “${setting.label}”`;
  if (path === 'roll.actor') return 'the roller';
  if (path === 'move.id') return 'the move';
  if (fieldNamed(rules, key)?.type === 'flag') return `whether ${flagClause(pathNoun(voice, head), key, voice, true)}`;
  return key === 'name' ? pathNoun(voice, head) : `${possessive(pathNoun(voice, head))} ${fieldWord(rules, key)}`;
}

function queryNoun(voice: Voice, call: OperationStep): string {
  const name = nameIn(call);
  const value = call[name];
  const terms = () => listOf(value).map((term) => noun(voice, term));
  if (['all', 'any', 'not', 'is', 'at-least', 'at-most', 'includes', 'holds'].includes(name))
    return `whether ${clause(voice, call)}`;
  if (name === 'sum' && isList(value)) return terms().join(' + ').replaceAll('+ -', '− ');
  if ((name === 'highest' || name === 'lowest') && isList(value) && value.length === 2) {
    return `the ${name === 'highest' ? 'higher' : 'lower'} of ${joined(terms())}`;
  }
  if (name === 'count' && typeof value === 'string' && voice.names.get(value.slice(1))?.type === 'picks') {
    return `the number of ${noun(voice, value).replace(/^the /, '')}`;
  }
  if (name === 'count' && value === '$everyone') return 'the number of characters present';
  if (name === 'moves-tagged') return `the ${noun(voice, value)} moves`;
  if (name === 'catalog')
    return `the ${(own(voice.rules.catalogs, String(value))?.label ?? noun(voice, value)).toLowerCase()}`;
  const query = own(voice.rules.queries, name);
  const words = query ? filled(voice, query, name, call).replace('the number of the ', 'the number of ') : spoken(name);
  if (query?.text.includes('{subject}')) return words;
  const [, verb, rest] = /^(?:whether )?(is|has) (.*)$/s.exec(words) ?? [];
  const who = noun(voice, call.on ?? '$actor');
  if (verb) return `whether ${who} ${agree(who, verb === 'is' ? 'be' : 'have')} ${rest}`;
  if (call.on === undefined) return words;
  return /\byour\b/.test(words) ? words.replace(/\byour\b/, possessive(who)) : `${words} (for ${who})`;
}

/** A record given to an operation. Most are modifiers. */
function recordNoun(voice: Voice, record: Values, shape: Extract<Shape, { type: 'record' }>): string {
  if (own(shape.fields, 'advantage')) {
    const lasts = own(shape.fields, 'lasts') ? ` ${lastsWords(String(record.lasts ?? 'roll'))}` : '';
    return effectNoun(voice, record) + lasts + narrowing(voice, record);
  }
  return joined(
    Object.entries(record).map(
      ([key, value]) => `${spoken(key)} ${noun(voice, value, shape.of ?? own(shape.fields, key))}`,
    ),
  );
}

/** What a modifier gives: `+1`, `Advantage`, `a bonus equal to the wager`. */
export function effectNoun(voice: Voice, { add, advantage, disadvantage }: Partial<Values>): string {
  const edge = (name: string, when: Value | undefined) =>
    when === true ? name : when ? `${name} if ${clause(voice, when)}` : [];
  const amount = add === undefined ? '' : noun(voice, add);
  const bonus = /^-?\d+$/.test(amount) ? signed(Number(amount)) : amount && `a bonus equal to ${amount}`;
  return joined([bonus || [], edge('Advantage', advantage), edge('Disadvantage', disadvantage)].flat());
}

export function narrowing(voice: Voice, args: Values): string {
  return limitWords(voice.rules, args) + (args.offered ? ', where the story makes it apply' : '');
}

/** Text for people, in which what would be filled in during play is named instead. */
export function prose(voice: Voice, template: string): string {
  return translated(voice, template).replace(/\{([\w:.-]+)\}/g, (whole, path: string, at: number, text: string) => {
    const [head = ''] = path.split('.');
    const isKnown = path.includes('.') || voice.names.has(head) || own(voice.rules.queries, head);
    if (!isKnown) return whole;
    if (head === 'settings') return pathNoun(voice, path);
    if (!path.endsWith('.name')) return `[${spoken(path.slice(path.lastIndexOf('.') + 1))}]`;
    // The sentence around a name is in the third person.
    const who = pathNoun(voice, head).replace(/^you$/, 'your character');
    return /(^|[.!?] )$/.test(text.slice(Math.max(0, at - 2), at)) ? capital(who) : who;
  });
}

/** The name of a move, a table or an ability that an expression gives. */
export function nameOrNoun(voice: Voice, from: string, expression: Expression | undefined): string {
  return typeof expression === 'string' && !isPath(expression)
    ? nameFrom(voice.rules, from, expression)
    : noun(voice, expression);
}
