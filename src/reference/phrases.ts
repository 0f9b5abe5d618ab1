import { isSame, listOf, own, type Values } from '../core/json.js';
import { signed } from '../core/text.js';
import type { Operation } from '../engine/context.js';
import { isPath } from '../format/expressions.js';
import type { OperationStep } from '../format/steps.js';
import { narrowing, noun } from './nouns.js';
import { spoken, uncapital } from './values.js';
import { THE_NUMBER, translated, type Voice } from './voice.js';

/** A placeholder, with the words on either side that its value has to fit between. */
const SLOT = /((?:\b(?:the|an?) )?(?:\p{L}+ )?)(\+?)\{([\w-]+)\}(?: (\p{L}+(?: \p{Lu}\p{L}+)?))?/gu;
const PLURAL = /\p{L}+[^\ssu]s\b/u;
const NOT_A_NOUN = /^(again|and|as|at|by|for|from|in|into|instead|is|less|more|now|of|on|or|to|under|until|with)\b/;
/** Arguments that `narrowing` tells of, or that only label a change. */
const MODIFIER_KEYS = ['source', 'moves', 'stats', 'offered'];

/** An operation's or a query's own `text`, with a step's arguments put into it. */
export function filled(voice: Voice, operation: Operation, name: string, step: OperationStep): string {
  const { text, params = {} } = operation;
  const args = argsOf(operation, name, step);
  const words = translated(voice, text).replace(SLOT, (_, before: string, plus: string, key: string, after = '') => {
    const shape = own(params, key);
    const value = key === 'subject' && !shape ? (step.on ?? '$actor') : (own(args, key) ?? shape?.default);
    const told = value === undefined ? `the ${spoken(key)}` : noun(voice, value, shape);
    if (shape?.type === 'number' && after && !NOT_A_NOUN.test(after)) return before + amountOf(told, after, plus);
    return fitted(before, plus + told, after);
  });
  return words + (own(params, 'offered') ? narrowing(voice, args) : '');
}

/** The arguments that an operation's text passes over, in brackets. One that only hands on an answer says nothing new. */
export function untold(voice: Voice, operation: Operation, name: string, step: OperationStep): string {
  const { text, params = {} } = operation;
  const details = Object.entries(argsOf(operation, name, step)).flatMap(([key, value]) => {
    const shape = own(params, key);
    if (!shape || text.includes(`{${key}}`) || MODIFIER_KEYS.includes(key) || isSame(value, shape.default)) return [];
    const isAnswer = typeof value === 'string' && isPath(value) && (value === `$${key}` || shape.type !== 'number');
    if (isAnswer || (shape.type === 'flag' && value !== true) || value === '') return [];
    const label = uncapital(shape.label ?? spoken(key));
    return value === true ? label : `${label}${label === 'less' ? '' : ':'} ${noun(voice, value, shape)}`;
  });
  return details.length ? ` (${details.join('; ')})` : '';
}

function argsOf({ params = {}, takes }: Operation, name: string, step: OperationStep): Values {
  const value = step[name] ?? null;
  if (takes) return { value, ...(listOf(value) as object) };
  const [first] = Object.keys(params);
  // A bare `true` gives no argument, unless a flag is wanted.
  const isGiven = first && (value !== true || params[first]?.type === 'flag');
  return { ...(isGiven && { [first]: value }), ...(step.with as Values) };
}

/** A text is written for a plain value, as in `a {distance} trip`. A phrase with its own article needs the words around it changed. */
function fitted(before: string, told: string, after: string): string {
  const rest = after && ` ${after}`;
  if (told === 'you' && /^(is|has)\b/.test(after))
    return `${before}you ${after.replace(/^is/, 'are').replace(/^has/, 'have')}`;
  if (!told.startsWith('the ')) return before + told + rest;
  const [last = ''] = before.trim().split(' ').slice(-1);
  if (/^(the|an?)$/.test(last)) {
    const lead = before.slice(0, -last.length - 1);
    return after && !NOT_A_NOUN.test(after) ? `${lead}the chosen${rest}` : lead + told + rest;
  }
  if (/^(the|an?) /.test(before) && !NOT_A_NOUN.test(last)) return before.trimEnd() + rest;
  return (told.endsWith(` ${last}`) ? '' : before) + told + (told.endsWith(rest) ? '' : rest);
}

/** An amount with its unit: `2 harm`, `1 dot`, `that much harm`, `harm equal to the weapon's harm`. */
export function amountOf(amount: string, unit: string, plus = ''): string {
  const isPlural = PLURAL.test(unit);
  if (/^-?\d+$/.test(amount)) {
    const one = unit.replace(PLURAL, (word) => word.replace(/(?<=x)es$|s$/, ''));
    return `${plus ? signed(Number(amount)) : amount} ${amount === '1' ? one : unit}`;
  }
  if (amount === `your ${unit}`) return `all ${amount}`;
  const isPlain = THE_NUMBER.test(amount) || amount === 'the amount' || amount === `the ${unit.toLowerCase()}`;
  return isPlain ? `that ${isPlural ? 'many' : 'much'} ${unit}` : `${unit} equal to ${amount}`;
}
