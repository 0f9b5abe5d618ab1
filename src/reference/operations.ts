import { isRecord, listOf, own } from '../core/json.js';
import { nameIn } from '../format/expressions.js';
import type { Expression } from '../format/expressions.js';
import type { Needs } from '../format/questions.js';
import type { OperationStep } from '../format/steps.js';
import { clause, flagClause, junction } from './clauses.js';
import { noun } from './nouns.js';
import { amountOf, filled, untold } from './phrases.js';
import { fieldNamed, joined, joinedClauses, spoken } from './values.js';
import { agree, fieldWord, possessive, type Voice } from './voice.js';

/** What these verbs tell of befalls whoever the step is on. */
const BEFALLS = /^(take|gain|lose|mark|clear|suffer|burn|spend|pay|put|hold|leave|join|wager|recover|become|heal|go) /;

const THIRD_PERSON = { you: 'they', your: 'their' };

/** What an operation step does, as an order: `take +1 momentum`, `the target marks 1 harm`. */
export function operationWords(voice: Voice, step: OperationStep): string {
  const name = nameIn(step);
  const value = step[name];
  const operation = own(voice.rules.operations, name);
  const who = step.on === undefined ? 'you' : noun(voice, step.on);
  if (name === 'set' && isRecord(value))
    return joinedClauses(Object.entries(value).map(([field, to]) => setWords(voice, who, field, to)));
  let words = spoken(name);
  if (operation?.takes === 'record' && isRecord(value)) {
    const amounts = Object.entries(value).map(([field, amount]) =>
      amountOf(noun(voice, amount), fieldWord(voice.rules, field)),
    );
    words = operation.text.replace('{value}', () => joined(amounts));
  } else if (operation) words = filled(voice, operation, name, step) + untold(voice, operation, name, step);
  words = words.replace(/(Advantage|Disadvantage) \((\w+)\)/, (_, edge, span) => `${edge} ${SPANS.get(span) ?? span}`);
  return who === 'you' || operation?.text.includes('{subject}') ? words : doneBy(who, words);
}

const SPANS = new Map([
  ['scene', 'for the scene'],
  ['session', 'for the session'],
  ['always', 'ongoing'],
]);

function doneBy(who: string, order: string): string {
  if (/^(inflict|deal) /.test(order))
    return order.replace(
      / equal to |[,(]|$/,
      (end) => ` ${order.startsWith('deal') ? 'to' : 'on'} ${who}${end === '(' ? ' (' : end}`,
    );
  if (order.startsWith('they '))
    return order.replace(/^they (\w+)/, (_, verb) => subjectOf(who, verb === 'are' ? 'be' : verb));
  const [, verb] = BEFALLS.exec(order) ?? [];
  if (!verb || /;|\b(and|or) (take|gain|lose|mark|clear|share|make|break) /.test(order)) return `for ${who}, ${order}`;
  const rest = order.slice(verb.length).replace(/“[^”]*”|\byour?\b/g, (word) => own(THIRD_PERSON, word) ?? word);
  return `${subjectOf(who, verb)}${rest}`;
}

/** `the target takes`, `you and the target each take`, `each of the others takes`. */
export function subjectOf(who: string, verb: string): string {
  if (who.includes(' and ')) return `${who} each ${verb}`;
  const one = /^(those|the (\w+ )?\w+[^su]s)\b/.test(who) ? `each of ${who}` : who;
  return `${one} ${agree(one, verb)}`;
}

function setWords(voice: Voice, who: string, name: string, to: Expression): string {
  const { character, ship, crew } = voice.rules.fields;
  const isTheirs = who !== 'you' || own(character, name);
  const owner = isTheirs ? who : own(ship, name) ? 'the ship' : own(crew, name) ? 'the crew' : who;
  if (typeof to === 'boolean') return flagClause(owner, name, voice, to, true);
  return `${possessive(owner)} ${fieldWord(voice.rules, name)} becomes ${noun(voice, to, fieldNamed(voice.rules, name))}`;
}

/** What must hold, as one clause. */
export function needsClause(voice: Voice, needs: Needs | undefined): string {
  const clauses = listOf(needs).flatMap((need) => {
    if ('that' in need) return clause(voice, need.that);
    const words = operationWords(voice, need.can).replace(/ \(.*\)$/, '');
    // An operation that is told as a fact, not as an order, gives no clause that reads.
    if (/^(the|for|you|your|every|an?) | none$/.test(words)) return [];
    return /^(be|have) /.test(words) ? `you ${words.replace(/^be /, 'are ')}` : `you can ${words}`;
  });
  return junction(clauses, 'and');
}
