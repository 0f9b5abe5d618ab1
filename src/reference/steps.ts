import { isRecord, listOf, own } from '../core/json.js';
import { isPath, nameIn } from '../format/expressions.js';
import type { AskStep, Block, ChooseStep, DiceStep, EachStep, IfStep, LetStep, MoveStep, NoteStep, OperationStep, Step, TableStep } from '../format/steps.js';
import type { Expression } from '../format/expressions.js';
import { clause } from './clauses.js';
import { anchor, plainText, type Span } from './document.js';
import { nameOrNoun, noun, prose } from './nouns.js';
import { operationWords, subjectOf } from './operations.js';
import { answerWords, chooseWords, isShortList, nameChoice, optionLimit, optionsIn, whoWords } from './questions.js';
import { modifierWords, outcomeItems, rollItems } from './rolls.js';
import { led, ledOn, optionSaid, runTogether, type Said, say } from './said.js';
import { capital, joined, sentence, spoken } from './values.js';
import { nameNumber, type Voice } from './voice.js';

const STEPS: Readonly<Record<string, (voice: Voice, step: never, before?: Step) => Said[]>> = {
  roll: rollItems,
  dice: diceItems,
  choose: chooseItems,
  ask: askItems,
  table: tableItems,
  move: moveItems,
  if: ifItems,
  each: eachItems,
  note: (voice, { note }: NoteStep) => say(prose(voice, note), true),
  let: letItems,
  stop: () => say('the move ends here'),
};

/** Steps in words. */
export function blockItems(voice: Voice, block: Block | undefined): Said[] {
  const steps = listOf<string | Step>(block).map((step) => (typeof step === 'string' ? { note: step } : step));
  const items = steps.flatMap((step, index) => {
    const kind = Object.keys(step).find((key) => own(STEPS, key));
    return (own(STEPS, kind ?? '') ?? operationItems)(voice, step as never, steps[index - 1]);
  });
  return runTogether(items);
}

function operationItems(voice: Voice, step: OperationStep): Said[] {
  const words = operationWords(voice, step);
  if (typeof step.as === 'string') voice.names.set(step.as, { noun: `the ${spoken(step.as)}`, type: 'result' });
  return say(words);
}

function diceItems(voice: Voice, { dice, as, text }: DiceStep): Said[] {
  nameNumber(voice, as, 'rolled');
  return say(text ? `${prose(voice, text).replace(/\.$/, '')} (${dice})` : `roll ${dice}`);
}

function chooseItems(voice: Voice, step: ChooseStep): Said[] {
  const order = capital(chooseWords(voice, step.choose, step, step.who));
  const intro = step.text ? `${sentence(prose(voice, step.text))} ` : '';
  const options = optionsIn(step);
  const isRepeat = options.length > 2 && voice.listed === JSON.stringify(options);
  const items = (isRepeat ? [] : options).map((option) =>
    optionSaid(prose(voice, option.label), optionLimit(voice, option), blockItems(apart(voice), option.do)),
  );
  const labels = items.map(({ text }) => plainText(text));
  const inLine = isShortList(labels) && items.every(({ items: inner }) => !inner?.length);
  if (options.length) voice.listed = JSON.stringify(options);
  if (step.as) nameChoice(voice, step.as, step.choose, step, intro.trim());
  if (inLine) return say(`${intro}${order}: ${joined(labels, 'or')}`, intro !== '');
  return [
    {
      text: [`${intro}${order}${isRepeat ? ' from the same list.' : items.length ? ':' : '.'}`],
      items,
      quoted: intro !== '',
    },
  ];
}

/** A voice for one branch, whose numbers do not confuse its siblings'. */
function apart({ rules, names }: Voice): Voice {
  return { rules, names: new Map(names) };
}

function askItems(voice: Voice, step: AskStep): Said[] {
  const question = prose(voice, step.ask);
  const range = answerWords(voice, step.as, question, step);
  const who = step.who === undefined || step.who === '$actor' ? '' : `Ask ${whoWords(voice, step.who)}: `;
  return [{ text: [`${who}${sentence(question)}${range && ` (${range}.)`}`], quoted: !who }];
}

function linkTo(voice: Voice, kind: 'move' | 'table', id: Expression): Span {
  const text = nameOrNoun(voice, `${kind}s`, id);
  return typeof id === 'string' && !isPath(id) ? { style: 'link', text, to: anchor(kind, id) } : `that ${kind}`;
}

function tableItems(voice: Voice, { table, as }: TableStep): Said[] {
  if (as) voice.names.set(as, { noun: `the ${spoken(as)} rolled` });
  const link = linkTo(voice, 'table', table);
  return [{ text: typeof link === 'string' ? [`Roll on ${link}.`] : ['Roll on the table for ', link, '.'] }];
}

function moveItems(voice: Voice, step: MoveStep): Said[] {
  const link = linkTo(voice, 'move', step.move);
  const who = step.on === undefined ? 'you' : whoWords(voice, step.on);
  const lead = who === 'you' ? 'Make ' : `${capital(subjectOf(who, 'make'))} `;
  const args = Object.entries(step.with ?? {}).map(([name, value]) => {
    if (typeof value === 'boolean') return `${value ? '' : 'no '}${spoken(name)}`;
    const words = noun(voice, value);
    return name === 'amount' || words.endsWith(spoken(name)) ? words : `${spoken(name)}: ${words}`;
  });
  const modifiers = (step.modifiers ?? []).map((modifier) => `, with ${modifierWords(voice, modifier)}`).join('');
  const items = outcomeItems(voice, step);
  const end = `${args.length ? ` (${args.join('; ')})` : ''}${modifiers}.${items.length ? ' As well as its own results:' : ''}`;
  return [{ text: [typeof link === 'string' ? lead : `${lead}the move `, link, end], items }];
}

function ifItems(voice: Voice, step: IfStep, before?: Step): Said[] {
  const { as, ask, choose } = (before ?? {}) as Partial<AskStep & ChooseStep>;
  const isOfAnswer = step.if === `$${as}`;
  const isYesOrNo = isOfAnswer && ask !== undefined && voice.names.get(as ?? '')?.type === 'flag';
  const [yes, no] = isYesOrNo ? ['yes', 'no'] : [clause(voice, step.if), clause(voice, step.if, false)];
  const [then, otherwise] = [step.then, step.else].map((block) => blockItems(voice, shownLets(block))) as [
    Said[],
    Said[],
  ];
  // This only guards against there having been nothing to choose from.
  if (isOfAnswer && choose === 1 && step.if !== '$target' && !otherwise.length) return then;
  if (!then.length) return otherwise.length ? [ledOn(`If ${no}`, otherwise)] : [];
  return [ledOn(`If ${yes}`, then), ...(otherwise.length ? [ledOn('Otherwise', otherwise)] : [])];
}

/** What a variable stands for cannot just be put in its place if that depends on a branch. */
function shownLets(block: Block | undefined): Block {
  return listOf<string | Step>(block).map((step) =>
    isRecord(step) && nameIn(step) === 'let' ? { ...step, shown: true } : step,
  ) as Block;
}

function letItems(voice: Voice, step: LetStep & { shown?: true }): Said[] {
  const meanings = Object.entries(step.let).map(([name, alias]) => ({ name, alias, words: noun(voice, alias) }));
  return meanings.flatMap(({ name, alias, words }) => {
    if (typeof alias === 'boolean') {
      voice.names.set(name, { noun: `whether “${spoken(name)}” applies`, type: 'mark' });
      return step.shown ? say(`“${spoken(name)}” ${alias ? 'applies' : 'does not apply'}`) : [];
    }
    // A name that is only narrowed, as from any target to one with a sheet, reads as it did.
    const known = voice.names.get(name);
    if (known && words.startsWith(`${known.noun},`)) return [];
    // A field may change before the name is used, so the moment at which it is read has to be told.
    const isNoted = words.length > 80 || /"\$(?!settings)[\w-]+\./.test(JSON.stringify(alias));
    const called = `the ${spoken(name)}`;
    voice.names.set(name, step.shown || known || isNoted ? { noun: called } : { noun: words, alias });
    if (step.shown || known) return say(`${called} is ${words}`);
    return isNoted ? say(`note ${words}, and call it ${called}`) : [];
  });
}

function eachItems(voice: Voice, { each, as, do: block }: EachStep): Said[] {
  const over = noun(voice, each);
  const isNumber = /^\d+$|^the number of /.test(over) || voice.names.get(String(each).slice(1))?.type === 'number';
  if (as && isNumber) nameNumber(voice, as, 'given');
  else if (as)
    voice.names.set(as, { noun: /^\$(everyone|allies)$/.test(String(each)) ? 'that character' : 'that one' });
  const items = blockItems(voice, block);
  const times = `Do this ${/^\d+$/.test(over) ? `${over} times` : `as many times as ${over}`}`;
  return [
    isNumber
      ? led([`${times}:`], items)
      : ledOn(`For ${/^(everyone|the \w+[^s]$)/.test(over) ? over : `each of ${over}`}`, items),
  ];
}
