import { issueOf } from '../../core/errors.js';
import { own } from '../../core/json.js';
import { GM, kindOf, nameOf } from '../../engine/sheets/sheets.js';
import type { Session, State } from '../../index.js';
import { EXIT } from '../command.js';
import type { Terminal } from '../terminal.js';
import { playJsonLines } from './json-lines.js';
import { findMove, showShortMenu } from './menu.js';
import { bare } from './names.js';
import { ORDERS } from './orders.js';
import { askedOf, isAnswer, replyOf, showPrompt } from './prompts.js';
import { requestOf, splitExtras } from './request.js';
import { keepSaved, rescue, saveTo, shellWord } from './saving.js';
import { type Seat, submit } from './seat.js';

/** One person at a keyboard may take back a roll. The same faces come again, so it gains them no better dice. */
export const SESSION_OPTIONS = { undoRolls: true } as const;

export interface PlayOptions {
  /** The command that takes up a save, less its `--resume FILE`. */
  readonly resume: string;
  /** The save that the session came from. Changes go back to it. */
  readonly file?: string;
  /** A new file to save to instead. */
  readonly saveAs?: string;
  readonly packFiles?: readonly string[];
  readonly json?: boolean;
  /** The closing line, once play has come to an end by itself. */
  ending?(state: State): string | undefined;
}

const ALIASES = { exit: 'quit', q: 'quit', '?': 'help', sheets: 'sheet' };

/** Plays a session until its player stops. However that happens, what has been played is saved first. */
export async function playAtTerminal(session: Session, terminal: Terminal, options: PlayOptions): Promise<number> {
  const { file, packFiles = [] } = options;
  const seat: Seat = { terminal, packFiles, session, saved: session, actor: firstActor(session.state), file };
  if (options.saveAs) saveTo(seat, options.saveAs);
  let isSafe: boolean;
  try {
    await (options.json ? playJsonLines(seat) : playLines(seat, options));
  } finally {
    isSafe = rescue(seat);
    if (isSafe && seat.file) terminal.warn(`Saved. To go on: ${options.resume} --resume ${shellWord(seat.file)}`);
  }
  return isSafe ? EXIT.ok : EXIT.refused;
}

async function playLines(seat: Seat, { ending }: PlayOptions): Promise<void> {
  const { terminal } = seat;
  await ORDERS.sheet?.run(seat, '');
  let shown: unknown;
  while (!seat.isOver) {
    const { state, prompts } = seat.session;
    const [prompt] = prompts;
    const closing = prompt ? undefined : ending?.(state);
    if (closing) {
      terminal.print('');
      terminal.print(closing, 'strong');
      // A scene that has ended leaves nothing to come back to.
      if (!seat.file) seat.saved = seat.session;
      return;
    }
    if (seat.actor !== GM && !kindOf(state, seat.actor)) seat.actor = firstActor(state);
    if (prompt && shown !== prompt) showPrompt(terminal, state, prompt);
    else if (!prompt && shown !== seat.actor) showShortMenu(seat);
    shown = prompt ?? seat.actor;
    const names = (prompt ? askedOf(prompt) : [seat.actor]).map((id) => nameOf(state, id));
    const line = await terminal.ask(`${names.join(', ')}> `);
    if (line === undefined) return;
    try {
      if (await obey(seat, line.trim())) shown = undefined;
    } catch (error) {
      terminal.print(`! ${issueOf(error).message}`);
    }
    keepSaved(seat);
  }
}

/** Acts on one typed line. Returns whether it is time to show the menu again. */
async function obey(seat: Seat, line: string): Promise<boolean> {
  const { rules, prompts } = seat.session;
  const [prompt] = prompts;
  const [, slash, word = '', rest = ''] = /^(\/?)(\S*)\s*(.*)$/s.exec(line) ?? [];
  const order = own(ORDERS, own(ALIASES, word.toLowerCase()) ?? word.toLowerCase());
  const { name, extras } = splitExtras(line);
  // A move or an option may begin with a command's word, as Add Foe does.
  const isTaken = prompt
    ? isAnswer(prompt, line)
    : Object.values(rules.moves).some((move) => bare(move.name) === bare(name));
  if (order && (slash || (!isTaken && (order.takes || !rest)))) {
    await order.run(seat, rest);
    return false;
  }
  if (prompt) submit(seat, replyOf(prompt, line));
  else if (line) {
    const move = findMove(seat, name);
    submit(seat, requestOf(move, move.by === GM ? GM : seat.actor, extras));
  }
  return true;
}

function firstActor({ characters }: State): string {
  return Object.keys(characters)[0] ?? GM;
}
