import { oneOf } from '../core/checks.js';
import { asRecord } from '../core/conform.js';
import { quote, refuse } from '../core/errors.js';
import { copy, type Values } from '../core/json.js';
import { continueMove, startMove } from '../engine/play.js';
import { editSheet } from '../engine/sheets/fields.js';
import { addEntity, removeSheet } from '../engine/sheets/new-game.js';
import { GM, nameOf, sheetOf } from '../engine/sheets/sheets.js';
import type { Reply, Request } from '../engine/turn.js';
import { type MoveInProgress, rootOf } from './ledger.js';
import { type DiceSource, diceSource, type Input } from './session.js';
import { askAgain, drop, record, rollerFor, type Table } from './table.js';

type Addressed = { readonly prompt?: string; readonly by?: string };

/** Applies one input. Returns the number of the move that it was for, if it was for one. */
export function applyInput(table: Table, input: Input, dice: DiceSource): number | undefined {
  const { state, moves } = table;
  let serial: number | undefined;
  asRecord(input, ['input']);
  if ('move' in input) serial = begin(table, input, dice);
  else if ('edit' in input || 'add' in input || 'remove' in input) overrule(table, input);
  else serial = ('cancel' in input ? cancel(table, input) : reply(table, input)).serial;
  if (table.state !== state && table.moves.length) askAgain(table, moves);
  return serial;
}

function begin(table: Table, input: Request & { dice?: DiceSource }, usual: DiceSource): number {
  const dice = input.dice === undefined ? usual : diceSource(input.dice);
  const request = 'dice' in input ? withoutDice(input) : input;
  const busy = table.moves.find((move) => rootOf(move).actor === request.actor);
  if (busy) {
    refuse(
      'move-in-progress',
      `${nameOf(table.state, request.actor)} is in the middle of a move. Answer prompt "${busy.prompt.id}", or cancel it.`,
      ['actor'],
    );
  }
  const serial = ++table.started;
  record(table, { serial, dice }, startMove(table.rules, table.state, request, serial, rollerFor(table, dice)));
  return serial;
}

function withoutDice({ dice: _, ...request }: Request & { dice?: DiceSource }): Request {
  return request;
}

function reply(table: Table, input: Reply | ({ roll: true } & Addressed)): MoveInProgress {
  const move = addressed(table, input);
  let given = input as Reply;
  if ('roll' in input) {
    checkOrder(input, 'roll');
    if (move.prompt.kind !== 'dice')
      refuse('wrong-reply', `This is a ${move.prompt.kind} prompt, so there is nothing to roll.`, ['roll']);
    given = { dice: table.roll(move.prompt.sides) ?? [], by: input.by };
  }
  record(table, move, continueMove(table.rules, table.state, move.pending, given, rollerFor(table, move.dice)));
  return move;
}

function cancel(table: Table, input: { cancel: true } & Addressed): MoveInProgress {
  checkOrder(input, 'cancel');
  const move = addressed(table, input, (open) => [rootOf(open).actor]);
  const { actor } = rootOf(move);
  if ((input.by ?? GM) !== GM && input.by !== actor) {
    refuse('wrong-player', `Only ${nameOf(table.state, actor)} or the game master can cancel this move.`, ['by']);
  }
  drop(table, move, 'It was cancelled.');
  return move;
}

function overrule(table: Table, input: Extract<Input, { edit: string } | { add: string } | { remove: string }>): void {
  const { rules, state, events } = table;
  if ('edit' in input) {
    checkKeys(input, ['edit', 'fields']);
    table.state = editSheet(rules, state, input.edit, input.fields, events);
  } else if ('add' in input) {
    checkKeys(input, ['add', 'kind', 'fields']);
    const { add: id, kind } = input;
    table.state = addEntity(rules, state, kind, id, input.fields as Values);
    events.push({ type: 'added', kind, id, sheet: copy(sheetOf(table.state, kind, id)) });
  } else {
    checkKeys(input, ['remove']);
    table.state = removeSheet(rules, state, input.remove, events);
  }
}

/** The move that an input is meant for: the one it names, or else the only one that it could be. */
function addressed(
  { moves }: Table,
  { prompt, by }: Addressed,
  concerns = (move: MoveInProgress) => move.prompt.waitingOn,
): MoveInProgress {
  if (prompt !== undefined) {
    const named = moves.find((move) => move.prompt.id === prompt);
    return (
      named ??
      refuse('stale-reply', `Prompt ${quote(prompt)} is not open. It may have been answered already.`, ['prompt'])
    );
  }
  if (!moves.length) refuse('no-prompt', 'No move is in progress. Start one with { move, actor }.', ['input']);
  const [only, another] = moves.length === 1 ? moves : moves.filter((move) => concerns(move).includes(by as string));
  if (only && !another) return only;
  if (!only && by !== undefined && by !== GM) refuse('wrong-player', `No move is waiting on ${quote(by)}.`, ['by']);
  const ids = moves.map((move) => move.prompt.id).join(', ');
  return refuse('which-prompt', `Several prompts are open. Name one with \`prompt\`: ${ids}.`, ['prompt']);
}

function checkKeys(input: object, keys: readonly string[]): void {
  for (const key in input) oneOf(key, keys, 'key', [key]);
}

function checkOrder(input: object, order: 'roll' | 'cancel'): void {
  checkKeys(input, [order, 'prompt', 'by']);
  if ((input as Values)[order] !== true) refuse('wrong-type', `Write this as { ${order}: true }.`, [order]);
}
