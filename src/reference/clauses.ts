import type { Shape } from '../core/fields.js';
import { isList, isRecord, listOf, own } from '../core/json.js';
import { isPath, nameIn } from '../format/expressions.js';
import { isTruthy } from '../engine/run/expression.js';
import type { Expression } from '../format/expressions.js';
import { nameOrNoun, noun } from './nouns.js';
import { fieldNamed, joinedClauses, nameFrom, spoken } from './values.js';
import { agree, fieldWord, possessive, type Voice } from './voice.js';

/** A flag's label that says what someone is, where any other says what they have. */
const STATE =
  /^(\S+(ed|ing|en|ous|less|ble| up| out| down)\b|(in|on|at|out|off|about|under|away|dead|lost|gone|ready|adrift|aboard|overdue|active|alive)\b)/i;
/** A condition longer than this is the rules' own bookkeeping, and a player is better served by its gist. */
export const MAX_CONDITION = 110;
const VERB = /^(that )?(?:(?! (that|who|which|you) ).)* (is|are|has|have|can|could) /;

/** A condition as a clause: `you are in a fight`. With `holds` false, its opposite. */
export function clause(voice: Voice, condition: Expression | undefined, holds = true): string {
  if (typeof condition === 'string' && isPath(condition)) return pathClause(voice, condition.slice(1), holds);
  if (!isRecord(condition)) return isTruthy(condition) === holds ? 'always' : 'never';
  const name = nameIn(condition);
  const value = condition[name];
  const [first, second] = listOf(value);
  const not = holds ? '' : 'not ';
  switch (name) {
    case 'not':
      return clause(voice, value, !holds);
    case 'all':
    case 'any': {
      const isAll = (name === 'all') === holds;
      return junction(
        termsOf(condition, holds, isAll).map(([term, wanted]) => clause(voice, term, wanted)),
        isAll ? 'and' : 'or',
      );
    }
    case 'is':
      if (first === '$outcome' || first === '$roll.outcome') return `the roll is ${not}a ${noun(voice, second)}`;
      if (first === '$move.id') return `the move is ${not}${nameOrNoun(voice, 'moves', second)}`;
      if (second === null) return `${noun(voice, first)} is ${holds ? 'not ' : ''}known`.replace(' given is', ' is');
      return pickClause(voice, first, second, holds) ?? `${isPhrase(noun(voice, first))} ${not}${noun(voice, second)}`;
    case 'at-least':
      return `${noun(voice, first)} is ${holds ? 'at least' : 'below'} ${noun(voice, second)}`;
    case 'at-most':
      return `${noun(voice, first)} is ${holds ? 'at most' : 'above'} ${noun(voice, second)}`;
    case 'includes':
      if (first === '$move.tags') return `the move is ${not}tagged ${noun(voice, second)}`;
      if (first === '$actor.muted') return `you have ${not}turned this offer off`;
      if (isList(first) && typeof second === 'string')
        return clause(voice, { any: first.map((item) => ({ is: [second, item] })) }, holds);
      return (
        pickClause(voice, first, second, holds) ??
        `${isPhrase(noun(voice, second, entryOf(voice, first)))} ${not}among ${noun(voice, first)}`
      );
    case 'holds':
      return hasClause(noun(voice, condition.on ?? '$actor'), nameOrNoun(voice, 'abilities', value), holds);
    default:
      return queryClause(noun(voice, condition), holds);
  }
}

/** The terms of a condition, with those of the `all` or `any` inside it that join in the same way. */
function termsOf(condition: Expression, holds: boolean, isAll: boolean): [Expression, boolean][] {
  if (!isRecord(condition)) return [[condition, holds]];
  if (condition.not !== undefined) return termsOf(condition.not, !holds, isAll);
  const terms = condition[isAll === holds ? 'all' : 'any'];
  return terms === undefined ? [[condition, holds]] : listOf(terms).flatMap((term) => termsOf(term, holds, isAll));
}

/** Joins clauses. One that holds the other joining word is bracketed, so that it can be read only one way. */
export function junction(clauses: readonly string[], word: 'and' | 'or'): string {
  const other = word === 'and' ? ' or ' : ' and ';
  const isMixed = (text: string) => new Set(clauses).size > 1 && text.replace(/“[^”]*”|\([^)]*\)/g, '').includes(other);
  return joinedClauses(
    clauses.map((text) => (isMixed(text) ? `(${text})` : text)),
    word,
  );
}

/** The shape of the entries of a list field, if that is what this names. */
function entryOf({ rules }: Voice, list: Expression | undefined): Shape | undefined {
  const field = typeof list === 'string' ? fieldNamed(rules, list.slice(list.lastIndexOf('.') + 1)) : undefined;
  return field?.type === 'list' && field.of.type === 'text' ? field.of : undefined;
}

function isPhrase(subject: string): string {
  return `${subject} ${agree(subject, 'be')}`;
}

function hasClause(owner: string, thing: string, holds: boolean): string {
  return `${owner} ${holds ? agree(owner, 'have') : `${agree(owner, 'do')} not have`} ${thing}`;
}

/** Whether one printed option of a choice was picked. */
function pickClause(
  voice: Voice,
  variable: Expression | undefined,
  id: Expression | undefined,
  holds: boolean,
): string | undefined {
  const label = typeof variable === 'string' && voice.names.get(variable.slice(1))?.labels?.get(String(id));
  return label ? `“${label}” was ${holds ? '' : 'not '}chosen` : undefined;
}

function pathClause(voice: Voice, path: string, holds: boolean): string {
  const { rules, names } = voice;
  const name = names.get(path);
  const thing = noun(voice, `$${path}`);
  if (name?.alias !== undefined)
    return clause({ rules, names: new Map([...names, [path, { noun: thing }]]) }, name.alias, holds);
  if (name?.type === 'flag') return `the answer to “${name.question}” is ${holds ? 'yes' : 'no'}`;
  if (name?.type === 'number') return `${thing} is ${holds ? 'above ' : ''}0`;
  if (name?.type === 'picks') return `${holds ? 'something' : 'nothing'} was chosen`;
  if (name?.type === 'choice' || name?.type === 'text')
    return `${holds ? (/^[aeiou]/.test(path) ? 'an' : 'a') : 'no'} ${spoken(path)} was ${name.type === 'text' ? 'given' : 'chosen'}`;
  if (path.startsWith('actor.used.'))
    return `you have ${holds ? '' : 'not '}used ${nameFrom(rules, 'moves', path.slice(11))}`;
  if (name?.type === 'result') return `that ${holds ? 'worked' : 'did not work'}`;
  if (path === 'match') return `the dice ${holds ? '' : 'do not '}match`;
  if (path === 'move.rolls') return `the move has ${holds ? 'a' : 'no'} roll`;
  const dot = path.lastIndexOf('.');
  if (dot < 0 && !own(rules.queries, path) && (!name || name.type === 'mark'))
    return `“${spoken(path)}” ${holds ? 'applies' : 'does not apply'}`;
  if (dot < 0) return queryClause(thing, holds);
  const [head, key] = [path.slice(0, dot), path.slice(dot + 1)];
  const setting = head === 'settings' && own(rules.settings, key);
  if (setting) return `the setting “${setting.label}” is ${holds ? 'on' : 'off'}`;
  const owner = noun(voice, `$${head}`);
  const type = fieldNamed(rules, key)?.type;
  const word = fieldWord(rules, key);
  if (type === 'flag') return flagClause(owner, key, voice, holds);
  if (type && word.startsWith('“')) return `${possessive(owner)} ${word} is ${holds ? 'filled in' : 'empty'}`;
  if (type === 'number' && !/^\S+[^su]s\b/.test(word))
    return `${possessive(owner)} ${word} is ${holds ? 'above ' : ''}0`;
  return `${owner} ${agree(owner, 'have')} ${holds ? 'any' : 'no'} ${type ? word : spoken(key)}`;
}

/** A flag of a sheet: `you are wounded`, `you have initiative`. With `now`, as it has just become. */
export function flagClause(owner: string, field: string, voice: Voice, holds: boolean, now = false): string {
  const word = fieldWord(voice.rules, field);
  const how = now ? (holds ? 'now ' : 'no longer ') : holds ? '' : 'not ';
  const [, verb, rest] = /^(has|needs) (.*)/i.exec(word) ?? [];
  if (/^(must|can|may) /.test(word))
    return holds || now ? `${owner} ${how}${word}` : `it is not so that ${owner} ${word}`;
  if (verb?.toLowerCase() === 'has' && !now) return `${owner} ${agree(owner, 'have')} ${how}${rest}`;
  if (!verb && STATE.test(word)) return `${isPhrase(owner)} ${how}${word}`;
  const base = verb?.toLowerCase() === 'needs' ? 'need' : 'have';
  return `${owner} ${now || holds ? how + agree(owner, base) : `${agree(owner, 'do')} not ${base}`} ${rest ?? word}`;
}

/** A query's text may be a clause already, a number, or things of which there may be none. */
function queryClause(words: string, holds: boolean): string {
  const text = words.replace(/^whether /, '');
  if (/^(the number of|what|how much|how many|all that) /.test(text)) return `${text} is ${holds ? 'above ' : ''}0`;
  if (text !== words || VERB.test(text)) {
    if (holds) return text;
    return / (is|are|can|could) /.test(text)
      ? text.replace(/ (is|are|can|could) /, ' $1 not ').replace('can not', 'cannot')
      : `it is not so that ${text}`;
  }
  const [, yours, things = text] = /^(?:(your) |the |an? )?(.*)$/s.exec(text.replace(/^those /, 'people ')) ?? [];
  if (yours) return `you have ${holds ? 'any' : 'no'} ${things}`;
  const isPlural = /^(\S+ ){0,2}?(people|\S+[^su']s)\b/.test(things.replace(/ (that|of|for) .*/s, ''));
  return `there ${isPlural ? 'are' : 'is'} ${holds ? (isPlural ? '' : 'any ') : 'no '}${things}`;
}
