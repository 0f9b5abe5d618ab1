import { refuseUnknown, whole } from '../../core/checks.js';
import { conform } from '../../core/conform.js';
import { quote, refuse } from '../../core/errors.js';
import { isList, isRecord, listOf, type Value, type Values } from '../../core/json.js';
import { checkFaces } from '../../dice/faces.js';
import type { Expression } from '../../format/steps.js';
import type { Pending } from '../pending.js';
import { GM, nameOf } from '../sheets/sheets.js';
import type { Option, Prompt, PromptKind, Reply, RollSoFar } from '../turn.js';
import { evaluate } from './expression.js';
import type { Scope } from './scope.js';

/** A prompt, less what the engine fills in. */
export type Question = Omit<Prompt, 'id' | 'kind'> & PromptKind;

/** A reply that has been checked against its prompt, so the key for that kind is there. */
export type Answer = { dice: number[]; pick: string[]; number: number; text: string; by?: string };

const REPLY_KEYS = { dice: 'dice', choice: 'pick', reaction: 'pick', number: 'number', text: 'text' } as const;
const REPLY_PARTS = ['pick', 'dice', 'number', 'text', 'prompt', 'by'];
const MAX_LABEL = 80;

/**
 * Takes the run's reply, checked against the question as it stands now. With no reply it pauses the run and
 * returns nothing; the same step then runs again, on whatever the state has become, when the reply comes.
 */
export function ask(scope: Scope, question: Question): Answer | undefined {
  const { run } = scope;
  const { reply } = run;
  if (!reply) {
    run.prompt = Object.assign(question, { id: promptId(run) });
    return undefined;
  }
  run.reply = undefined;
  if (reply.by !== undefined && reply.by !== GM && !question.waitingOn.includes(reply.by)) {
    const names = question.waitingOn.map((who) => nameOf(scope.state, who)).join(', ');
    refuse('wrong-player', `This question is not waiting on ${quote(reply.by)}, but on ${names}.`, ['by']);
  }
  const key = REPLY_KEYS[question.kind];
  const value = (reply as Values)[key];
  if (value === undefined) refuse('wrong-reply', `This is a ${question.kind} prompt. Reply with { ${key}: … }.`, [key]);
  checkAnswer(question, value, key);
  run.asked++;
  return reply as Answer;
}

/** The id of the question that a move has come to. */
export function promptId({ id, asked }: Pick<Pending, 'id' | 'asked'>): string {
  return `${id}#${asked + 1}`;
}

/** Keeps the prompt's id for the others, when a reply has spoken for only one of those asked. */
export function stillAsking(scope: Scope): void {
  scope.run.asked--;
}

export function checkAnswer(question: PromptKind, value: Value, key: string): void {
  if (question.kind === 'dice') checkFaces(value as number[], question.sides);
  else if (question.kind === 'number')
    whole(value, key === 'number' ? 'The answer' : key, question.min, question.max, [key]);
  else if (question.kind === 'text') conform({ type: 'text' }, value, [key]);
  else if (question.kind === 'choice') checkPicks(value, question.options, question.min, question.max, key);
  else checkPicks(value, question.options, 0, 1, key);
}

function checkPicks(picks: Value, options: readonly Option[], min: number, max: number, key: string): void {
  if (!isList(picks)) refuse('wrong-type', `${key} must be a list of option ids, not ${quote(picks)}.`, [key]);
  const all = picks as readonly string[];
  for (let index = 0; index < all.length; index++) {
    const id = all[index];
    const option = options.find((candidate) => candidate.id === id);
    if (!option) refuseUnknown('option', id, options.filter(isOpen).map(idOf), [key]);
    else if (option.closed) refuse('closed-option', `"${option.label}" is closed. ${option.closed}`, [key]);
    if (all.indexOf(id as string) < index)
      refuse('duplicate', `${quote(id)} is picked twice. Pick different options.`, [key]);
  }
  if (all.length < min || all.length > max) {
    refuse('wrong-count', `Pick ${min === max ? min : `${min} to ${max}`} of the options, not ${all.length}.`, [key]);
  }
}

/** Gets faces from the run's roller if it has one, and otherwise asks for them. */
export function askDice(
  scope: Scope,
  sides: readonly number[],
  describe: () => { key: string; text: string; roll: RollSoFar },
): readonly number[] | undefined {
  const { run } = scope;
  const faces = run.reply ? undefined : run.roller?.(sides);
  if (faces) {
    run.asked++;
    return faces;
  }
  return ask(scope, { ...describe(), waitingOn: whoAnswers(scope), kind: 'dice', sides: [...sides] })?.dice.slice();
}

/** Who a question goes to. The game master answers for foes, ships and anyone who is away. */
export function whoAnswers(scope: Scope, who?: Expression): string[] {
  const isPresent = (id: Value) => typeof id === 'string' && scope.state.characters[id]?.away === false;
  if (who === undefined) return [isPresent(scope.actor) ? scope.actor : GM];
  const present = [...new Set(listOf(evaluate(scope, who)).filter(isPresent))] as string[];
  return present.length ? present : [GM];
}

export function isOpen(option: Option): boolean {
  return !option.closed;
}

export function idOf(option: Option): string {
  return option.id;
}

/** An option whose label fits a button. */
export function optionOf(id: string, text: string, closed?: string): Option {
  const cut = text.length > MAX_LABEL ? `${text.slice(0, MAX_LABEL - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
  const label = cut || id.slice(0, MAX_LABEL) || '(unnamed)';
  return closed ? { id, label, closed } : { id, label };
}

/** Refuses anything that is not a reply, or that names a prompt other than the one now open. */
export function checkReply(reply: Reply, pending: Pending): void {
  if (!isRecord(reply))
    refuse('wrong-reply', `A reply must be an object such as { pick: [] }, not ${quote(reply)}.`, ['reply']);
  let answers = 0;
  for (const key in reply) {
    if (!REPLY_PARTS.includes(key)) refuseUnknown('key', key, REPLY_PARTS, [key]);
    if (key !== 'prompt' && key !== 'by' && (reply as Values)[key] !== undefined) answers++;
  }
  if (answers !== 1) refuse('wrong-reply', 'A reply must have exactly one of dice, pick, number and text.', ['reply']);
  if (reply.prompt !== undefined && reply.prompt !== promptId(pending)) {
    refuse(
      'stale-reply',
      `This reply is to prompt ${quote(reply.prompt)}, but the move is at "${promptId(pending)}".`,
      ['prompt'],
    );
  }
}
