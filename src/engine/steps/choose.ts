import { whole } from '../../core/checks.js';
import { whyNot } from '../../core/errors.js';
import { isList, isRecord, listOf, own, type Value } from '../../core/json.js';
import { inWords, textOf } from '../../core/text.js';
import { evaluate, fill, isTrue } from '../expression.js';
import type { Choices, ChooseStep, Count, Expression } from '../format/steps.js';
import { unmetNeed } from '../needs.js';
import { ask, checkAnswer, idOf, isOpen, optionOf, stillAsking, whoAnswers } from '../questions.js';
import { again, doNext } from '../run.js';
import type { Scope } from '../scope.js';
import { GM, nameOf } from '../sheets.js';
import type { Option, PromptKind } from '../turn.js';

export type Choice = Extract<PromptKind, { kind: 'choice' }>;

export function chooseStep(scope: Scope, step: ChooseStep): void {
  if (!choose(scope, step, choiceOf(scope, step.choose, optionsOf(scope, step)))) again(scope.frame, step);
}

/** The printed options that apply now, then those that the game supplies. */
export function optionsOf(scope: Scope, { options = [], from }: Choices): Option[] {
  const all: Option[] = [];
  for (const option of options) {
    if (typeof option === 'string') all.push(optionOf(option, fill(scope, inWords(option))));
    else if (isTrue(scope, option.if)) {
      all.push(optionOf(option.id, fill(scope, option.label), option.needs && unmetNeed(scope, option.needs)));
    }
  }
  if (from === undefined) return all;
  const ids = new Set(all.map(idOf));
  for (const entry of listOf(evaluate(scope, from))) {
    const option = suppliedOption(scope, entry);
    if (!ids.has(option.id)) all.push(option);
    ids.add(option.id);
  }
  return all;
}

function suppliedOption({ rules, state }: Scope, entry: Value): Option {
  if (!isRecord(entry)) return optionOf(textOf(entry), nameOf(state, textOf(entry)));
  const label = textOf(entry.label ?? entry);
  return optionOf(textOf(entry.id ?? entry), own(rules.phrases, label) ?? label, textOf(entry.closed || null));
}

/** "Choose N" means N different options. If fewer are open, it means all that are. */
export function choiceOf(scope: Scope, count: Count, options: Option[]): Choice {
  const [least, most] = isList(count) ? count : [count, count];
  const open = options.filter(isOpen).length;
  const bound = (limit: unknown) => Math.min(open, whole(evaluate(scope, limit as Expression), 'choose'));
  const max = bound(most);
  return { kind: 'choice', min: Math.min(bound(least), max), max, options };
}

/** Gets the picks, of one player or of each voter, and acts on them. Returns whether all are in. */
export function choose(scope: Scope, step: ChooseStep, choice: Choice, quiet = false): boolean {
  const { run, frame } = scope;
  const { min, max, options } = choice;
  const key = `${frame.source}/${step.key ?? step.as ?? (step.options ?? []).map((option) => (typeof option === 'string' ? option : option.id)).join('|')}`;
  const text = fill(scope, step.text ?? `Choose ${min === max ? max : `${min} to ${max}`}.`);
  let votes = frame.votes ?? [];
  const waitingOn = whoAnswers(scope, step.who).filter((id) => !votes.some(({ by }) => by === id));
  const open = options.filter(isOpen);
  // A question with one possible answer is not asked.
  const forced = !run.reply && (max === 0 || min === open.length || !waitingOn.length);
  const suggested = step.default === undefined ? undefined : suggestion(choice, evaluate(scope, step.default));
  const answer = forced
    ? { pick: open.slice(0, max).map(idOf), by: GM }
    : ask(scope, { key, text, waitingOn, ...suggested, ...choice });
  if (!answer) return false;

  const picked = options.filter(({ id }) => answer.pick.includes(id));
  const speakers = answer.by && answer.by !== GM ? [answer.by] : waitingOn;
  for (const by of speakers) {
    const pick = picked.map(idOf);
    votes = [...votes, { by, pick }];
    if (!forced || (max && !quiet))
      run.events.push({ type: 'choice', by, key, text, pick, labels: picked.map(({ label }) => label) });
  }
  if (speakers.length < waitingOn.length) {
    frame.votes = votes;
    stillAsking(scope);
    return false;
  }
  if (frame.votes) delete frame.votes;
  actOn(
    scope,
    step,
    votes.flatMap(({ pick }) => pick),
    votes.length > 1,
  );
  return true;
}

function actOn({ frame }: Scope, step: ChooseStep, picks: readonly string[], isVote: boolean): void {
  if (step.as) frame.vars[step.as] = step.choose === 1 && !isVote ? (picks[0] ?? null) : picks;
  for (const option of [...(step.options ?? [])].reverse()) {
    if (typeof option !== 'string') for (const pick of picks) if (pick === option.id) doNext(frame, option.do);
  }
}

function suggestion(choice: Choice, value: Value): { default: { pick: string[] } } | undefined {
  const pick = [...listOf(value)] as string[];
  return value === null || whyNot(() => checkAnswer(choice, pick, 'default')) ? undefined : { default: { pick } };
}
