import { quote, refuse } from '../../core/errors.js';
import { nameOf } from '../../engine/sheets/sheets.js';
import type { Input, Option, Prompt } from '../../index.js';
import { describePrompt } from '../../text/index.js';
import { narratorOf } from '../../text/narrator.js';
import { rollSoFarLine } from '../../text/roll-lines.js';
import type { Terminal } from '../terminal.js';
import { findNamed, matches, numberIn } from './names.js';
import { type Repl, say } from './repl.js';

/** Who is being asked. Voters are asked one by one, and a reaction is put to everyone at once. */
export function askedOf(prompt: Prompt): readonly string[] {
  return prompt.kind === 'choice' ? prompt.waitingOn.slice(0, 1) : prompt.waitingOn;
}

/** Prints a question, its options with what they do, and how to answer. */
export function showPrompt(repl: Repl, prompt: Prompt): void {
  const { terminal } = repl;
  const { rules, state } = repl.session;
  const { text, options = [] } = describePrompt(rules, state, prompt, repl);
  terminal.print('');
  terminal.print(text, 'strong');
  const roll = prompt.roll && rollSoFarLine(narratorOf(rules, state), prompt.roll);
  if (roll) terminal.print(`  ${say(repl, roll)}`);
  for (const [index, { label, closed, effect }] of options.entries()) {
    const by = prompt.kind === 'reaction' && prompt.options[index]?.by;
    showEntry(terminal, index, by && by !== prompt.roll?.actor ? `${label} (${nameOf(state, by)})` : label, closed);
    if (effect && !closed) terminal.print(`       ${effect}`, 'faint');
  }
  terminal.print(hintFor(prompt), 'faint');
}

/** One numbered line of a menu. */
export function showEntry(terminal: Terminal, index: number, label: string, closed?: string): void {
  terminal.print(
    `${String(index + 1).padStart(3)}. ${label}${closed ? ` [closed: ${closed}]` : ''}`,
    closed ? 'faint' : undefined,
  );
}

function hintFor(prompt: Prompt): string {
  const [suggested] = Object.values(prompt.default ?? {});
  const enter = (text: unknown) => (prompt.default ? ` Enter gives ${text}.` : '');
  switch (prompt.kind) {
    case 'dice':
      return `Type the faces of d${prompt.sides.join(', d')}. Enter rolls them for you.`;
    case 'reaction':
      return 'Pick one. Enter passes.';
    case 'number':
      return `Type a number from ${prompt.min} to ${prompt.max}.${enter(suggested)}`;
    case 'text':
      return `Type your answer.${enter(quote(suggested))} Here, a command needs a slash: /cancel.`;
    case 'choice': {
      const { min, max, options } = prompt;
      const numbers = options.flatMap(({ id }, index) =>
        (suggested as string[] | undefined)?.includes(id) ? index + 1 : [],
      );
      const count = `Pick ${min === max ? max : `${min} to ${max}`}${max > 1 ? ', with spaces between' : ''}${min ? '' : ', or 0 for none'}.`;
      return count + enter(numbers.join(' ') || 'none');
    }
  }
}

/** Whether this text is an answer, even if a command has the same name. */
export function isAnswer(prompt: Prompt, line: string): boolean {
  return prompt.kind === 'text' || ('options' in prompt && prompt.options.some(({ id }) => id === line));
}

/** Reads a typed line as the reply to a prompt. The engine checks counts and ranges. */
export function replyOf(repl: Repl, prompt: Prompt, line: string): Input {
  const by = prompt.kind === 'choice' && prompt.waitingOn.length > 1 ? prompt.waitingOn[0] : undefined;
  const address = { prompt: prompt.id, ...(by && { by }) };
  const unclear = () => refuse('wrong-reply', hintFor(prompt));
  if (!line) return { ...(prompt.kind === 'dice' ? { roll: true } : (prompt.default ?? unclear())), ...address };
  const words = line.split(/[\s,]+/).filter(Boolean);
  switch (prompt.kind) {
    case 'dice':
      return { dice: words.map((word) => numberIn(word) ?? unclear()), ...address };
    case 'number':
      return { number: numberIn(line) ?? unclear(), ...address };
    case 'text':
      return { text: line, ...address };
    default: {
      const { options = [] } = describePrompt(repl.session.rules, repl.session.state, prompt, repl);
      return { pick: picksOf(options, line, words), ...address };
    }
  }
}

/** Options are picked by their numbers, ids or labels. */
function picksOf(options: readonly Option[], line: string, words: readonly string[]): string[] {
  const named = options.map(({ id, label }) => ({ id, name: label }));
  const hint = `Type a number from 1 to ${options.length}, or help.`;
  const isNumbers = words.every((word) => /^\d+$/.test(word));
  if (line === '0') return [];
  if (!isNumbers && matches(line, named).length) return [findNamed(line, named, 'option').id];
  if (/^(none|pass)$/i.test(line)) return [];
  return words.map((word) => {
    if (!/^\d+$/.test(word)) return findNamed(word, named, 'option', hint).id;
    return options[Number(word) - 1]?.id ?? refuse('unknown-option', `There is no option ${word}. ${hint}`);
  });
}
