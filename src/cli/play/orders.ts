import { oneOf } from '../../core/checks.js';
import { refuse } from '../../core/errors.js';
import { GM, kindOf } from '../../engine/sheets/sheets.js';
import { redo, undo } from '../../index.js';
import { moveSection } from '../../reference/moves.js';
import { chanceLines } from '../../reference/odds.js';
import { columns, toLines } from '../../reference/plain.js';
import { sure } from '../command.js';
import { findMove, showMenu } from './menu.js';
import { bare, findNamed, flagIn } from './names.js';
import { oddsOf, requestOf, splitExtras } from './request.js';
import { saveTo } from './saving.js';
import { type Seat, submit } from './seat.js';
import { editOf, sheetLines, sheetsIn } from './sheet.js';

/** Something that can be typed at any time, besides a move or an answer. */
interface Order {
  readonly takes?: string;
  readonly help: string;
  run(seat: Seat, rest: string): void | Promise<void>;
}

function printAll({ terminal }: Seat, [title, ...lines]: readonly string[]): void {
  terminal.print(title ?? '', 'strong');
  for (const line of lines) terminal.print(line);
}

function sheetId({ session }: Seat, typed: string): string {
  return findNamed(typed, sheetsIn(session.state), 'sheet').id;
}

export const ORDERS: Readonly<Record<string, Order>> = {
  moves: { help: 'List the moves, and why any is closed', run: showMenu },
  as: {
    takes: 'WHO',
    help: 'Make the next moves as another character, or as gm',
    run(seat, rest) {
      const { state } = seat.session;
      const characters = sheetsIn(state).filter(({ id }) => kindOf(state, id) === 'character');
      seat.actor = findNamed(rest, [...characters, { id: GM, name: 'game master' }], 'character').id;
    },
  },
  sheet: {
    takes: '[WHO] [all]',
    help: 'Show the sheets, or one. With all, show every field by the name that edit takes',
    run(seat, rest) {
      const who = rest.replace(/(^|\s+)all$/, '');
      const ids = who ? [sheetId(seat, who)] : sheetsIn(seat.session.state).map(({ id }) => id);
      for (const id of ids) printAll(seat, sheetLines(seat.session, id, who !== rest));
    },
  },
  rules: {
    takes: 'MOVE',
    help: 'Show what a move does',
    run: (seat, rest) => printAll(seat, toLines(moveSection(seat.session.rules, findMove(seat, rest)))),
  },
  odds: {
    takes: 'MOVE',
    help: 'Show the odds of a move, as things stand',
    run(seat, rest) {
      const { name, extras } = splitExtras(rest);
      const move = findMove(seat, name);
      const chances = oddsOf(seat.session, requestOf(move, seat.actor, extras));
      printAll(seat, [move.name, ...chanceLines(chances)]);
    },
  },
  edit: {
    takes: '[WHO] FIELD VALUE',
    help: 'Overrule the rules, and set a field',
    run(seat, rest) {
      const [first = '', ...others] = rest.split(' ');
      const named = sheetsIn(seat.session.state).find(({ id, name }) => id === first || bare(name) === bare(first));
      if (!named && seat.actor === GM) refuse('bad-edit', 'Say whose sheet to edit: edit WHO FIELD VALUE');
      const id = named?.id ?? seat.actor;
      submit(seat, { edit: id, fields: editOf(seat.session, id, named ? others.join(' ').trim() : rest) });
    },
  },
  add: {
    takes: 'KIND NAME',
    help: 'Add a character, a ship or a foe',
    run(seat, rest) {
      const [kind = '', ...words] = rest.split(/\s+/);
      const id =
        words.map(bare).filter(Boolean).join('-') ||
        refuse('bad-id', 'Give a kind and a name, such as: add character Vesna');
      submit(seat, {
        add: id,
        kind: oneOf(kind, ['character', 'ship', 'foe'], 'kind'),
        fields: { name: words.join(' ') },
      });
    },
  },
  remove: {
    takes: 'WHO',
    help: 'Take one out of the game',
    run: (seat, rest) => submit(seat, { remove: sheetId(seat, rest) }),
  },
  undo: {
    help: 'Take back the last thing typed. The same dice come again',
    run(seat) {
      seat.session = sure(undo(seat.session));
      seat.terminal.print('Undone.');
    },
  },
  redo: {
    help: 'Put back what undo took',
    run(seat) {
      seat.session = sure(redo(seat.session));
      seat.terminal.print('Redone.');
    },
  },
  cancel: {
    help: 'Drop the rest of the move in progress. What it has done stands',
    run(seat) {
      const prompt = seat.session.prompts[0] ?? refuse('no-prompt', 'No move is in progress.');
      submit(seat, { cancel: true, prompt: prompt.id });
    },
  },
  save: {
    takes: '[FILE]',
    help: 'Save now, and after every change from here on',
    run(seat, rest) {
      saveTo(seat, rest.replace(/^"(.*)"$/, '$1') || undefined);
      seat.terminal.print(`Saved to ${seat.file}.`);
    },
  },
  quit: {
    help: 'Stop playing. Ctrl-C and Ctrl-D save and stop',
    async run(seat) {
      const isUnsaved = !seat.file && seat.saved !== seat.session;
      if (isUnsaved && flagIn((await seat.terminal.ask('Save this game? [Y/n] '))?.trim() ?? '') === false)
        seat.saved = seat.session;
      seat.isOver = true;
    },
  },
  help: {
    help: 'Show this list',
    run(seat) {
      const rows = Object.entries(ORDERS).map(([name, { takes = '', help }]) => [`  ${name} ${takes}`, help]);
      const move = ['  MOVE [EXTRAS]', 'Make a move. Extras: +1, -1, +advantage, +disadvantage, name=value'];
      printAll(seat, ['Commands', ...columns([move, ...rows])]);
    },
  },
};
