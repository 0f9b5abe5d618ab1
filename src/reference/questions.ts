import { isList, isRecord, isSame, type Value } from '../core/json.js';
import { inWords } from '../core/text.js';
import { isPath } from '../format/expressions.js';
import type { Asked, Choices, Count, OptionSpec, Param } from '../format/questions.js';
import type { Expression } from '../format/expressions.js';
import { clause, junction, MAX_CONDITION } from './clauses.js';
import { type Item, styled } from './document.js';
import { noun, prose } from './nouns.js';
import { needsClause, subjectOf } from './operations.js';
import { joined, sentence, spoken } from './values.js';
import { nameNumber, THE_NUMBER, type Voice } from './voice.js';

/** A count this high only stands for "no limit". */
const UNLIMITED = 100;

export function optionsIn({ options = [] }: Choices): OptionSpec[] {
  return options.map((option) => (typeof option === 'string' ? { id: option, label: inWords(option) } : option));
}

/** `choose 2`, `the target chooses up to 3 of your weapons`. */
export function chooseWords(voice: Voice, count: Count, choices: Choices, who?: Expression): string {
  const [least, most] = (isList(count) ? count : [count, count]).map((limit) => noun(voice, limit as Expression));
  const isOpenEnded =
    isSame(isList(count) ? (count[1] as Value) : null, { count: choices.from ?? [] }) ||
    Number(most) >= (choices.from === undefined ? optionsIn(choices).length : UNLIMITED);
  let amount = least === '1' ? 'one' : /^\d+$/.test(least ?? '') ? least : `as many as ${least}`;
  if (least !== most && isOpenEnded) amount = least === '0' ? 'any' : `${least} or more`;
  else if (least !== most)
    amount = least === '0' ? `${/^\d+$/.test(most ?? '') ? 'up to' : 'no more than'} ${most}` : `${least} to ${most}`;
  const verb = who === undefined || who === '$actor' ? 'choose' : subjectOf(whoWords(voice, who), 'choose');
  if (choices.from === undefined) return `${verb} ${amount}`;
  return `${verb} ${amount} from ${noun(voice, choices.from)}${choices.options?.length ? ' and these' : ''}`;
}

export function whoWords(voice: Voice, who: Expression): string {
  return who === 'gm' ? 'the GM' : noun(voice, who);
}

/** When an option is there to be picked, in brackets. */
export function optionLimit(voice: Voice, option: OptionSpec): string {
  const limits = [option.if === undefined ? '' : clause(voice, option.if), needsClause(voice, option.needs)].filter(
    Boolean,
  );
  const words = junction(limits, 'and').replaceAll(`“${shortLabel(voice, option)}” was`, 'it was');
  return words && ` (only if ${words.replace(/(it was (?:not )?chosen)/g, '$1 above')})`;
}

export function nameChoice(voice: Voice, name: string, count: Count, choices: Choices, asked = ''): void {
  const { names } = voice;
  const labels = new Map(optionsIn(choices).map((option) => [option.id, shortLabel(voice, option)]));
  if (count === 1) {
    const isNoun = !/^(next|which|who|whom|pick|choice|\w+ed)$/.test(name);
    const known = name === 'target' || name === 'ship';
    names.set(name, {
      noun: known ? `the ${name}` : isNoun ? `the chosen ${spoken(name)}` : 'the one chosen',
      type: 'choice',
      labels,
    });
    return;
  }
  names.set(name, { noun: 'those chosen', type: 'picks', labels, question: questionIn(asked) || spoken(name) });
  // Once there are two lists, each goes by its question.
  const lists = [...names].filter(([, { type }]) => type === 'picks');
  for (const [id, list] of lists.length > 1 ? lists : [])
    names.set(id, { ...list, noun: `the answers to “${list.question}”` });
}

/** A label's details, after its colon or in brackets, are too long to repeat. */
function shortLabel(voice: Voice, { label }: OptionSpec): string {
  return prose(voice, label).replace(/(:| \().*/s, '');
}

/** The question itself, without the sentences around it. */
function questionIn(text: string): string {
  return text.split(/(?<=[.?!]) /).find((part) => part.endsWith('?')) ?? text;
}

/** Names the answer to a question, and says what it may be. */
export function answerWords(voice: Voice, name: string, question: string, asked: Asked): string {
  if (asked.type !== 'number') {
    voice.names.set(name, {
      type: asked.type,
      noun: `the ${spoken(name)} given`,
      ...(asked.type === 'flag' && { question: questionIn(question) }),
    });
    return '';
  }
  const [least, most] = [noun(voice, asked.min ?? 0), noun(voice, asked.max)];
  nameNumber(voice, name, 'given');
  const { noun: called = '' } = voice.names.get(name) ?? {};
  const isClear = THE_NUMBER.test(called) || name === 'amount' || question.toLowerCase().includes(spoken(name));
  return (
    (Number(most) >= UNLIMITED ? `${least} or more` : `${least} to ${most}`) + (isClear ? '' : `; call it ${called}`)
  );
}

/** One of the questions that a move opens with. */
export function paramItem(voice: Voice, name: string, param: Param): Item {
  const question = prose(voice, param.label);
  const condition = param.if === undefined ? '' : clause(voice, param.if);
  const when = condition ? `Asked only if ${condition.length > MAX_CONDITION ? 'it can matter' : condition}.` : [];
  const usual = noun(voice, param.default);
  const isWorkedOut = isRecord(param.default) || (typeof param.default === 'string' && isPath(param.default));
  const fallback = param.optional
    ? `Optional${usual === 'none' ? '' : `; otherwise ${usual}`}.`
    : isWorkedOut
      ? `Usually ${usual.replace(/^whether /, 'yes, if ')}.`
      : [];
  const item = (words: string, items?: Item[]): Item => ({
    text: [styled('strong', question), ` ${[words ? sentence(words) : [], when, fallback].flat().join(' ')}`.trimEnd()],
    items,
  });
  if (param.type !== 'choice') {
    const who = param.who === undefined ? '' : subjectOf(whoWords(voice, param.who), 'answer');
    return item([who, answerWords(voice, name, question, param)].filter(Boolean).join(': '));
  }
  const words = chooseWords(voice, param.count ?? 1, param, param.who);
  const labels = optionsIn(param).map((option) => prose(voice, option.label) + optionLimit(voice, option));
  nameChoice(voice, name, param.count ?? 1, param, question);
  return isShortList(labels)
    ? item(`${words}: ${joined(labels, 'or')}`)
    : item(
        words,
        labels.map((label) => ({ text: [label] })),
      );
}

/** Whether these labels can share a line. */
export function isShortList(labels: readonly string[]): boolean {
  return labels.length > 0 && labels.every((label) => label.length <= 20 && !/[,:→?]/.test(label));
}
