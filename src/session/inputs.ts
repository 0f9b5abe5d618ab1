import { oneOf } from '../core/checks.js';
import { asRecord } from '../core/conform.js';
import { attempt, quote, refuse } from '../core/errors.js';
import { copy, type Values } from '../core/json.js';
import type { State } from '../core/sheets.js';
import type { GameEvent } from '../engine/events.js';
import { editSheet } from '../engine/fields.js';
import { addEntity, removeEntity } from '../engine/new-game.js';
import type { Frame } from '../engine/pending.js';
import { continueMove, type Played, startMove } from '../engine/play.js';
import type { AnyRules } from '../engine/rules.js';
import type { Roller } from '../engine/run.js';
import { GM, nameOf, sheetOf } from '../engine/sheets.js';
import type { Reply, Request } from '../engine/turn.js';
import { type DiceSource, diceSource, type Input, type MoveInProgress, type Position } from './session.js';

/** The working copy of a session's position during one input. */
interface Table {
  readonly rules: AnyRules;
  readonly roll: Roller;
  state: State;
  moves: readonly MoveInProgress[];
  started: number;
  events: GameEvent[];
}

type Addressed = { readonly prompt?: string; readonly by?: string };

/** Applies one input, with `roll` standing in for the seed. */
export function applyInput(
  rules: AnyRules,
  { state, moves, started }: Position,
  input: Input,
  dice: DiceSource,
  roll: Roller,
): Table {
  const table: Table = { rules, roll, state, moves, started, events: [] };
  asRecord(input, ['input']);
  if ('move' in input) begin(table, input, dice);
  else if ('edit' in input || 'add' in input || 'remove' in input) overrule(table, input);
  else if ('cancel' in input) cancel(table, input);
  else reply(table, input);
  if (table.state !== state) refresh(table, moves);
  return table;
}

function begin(table: Table, input: Request & { dice?: DiceSource }, usual: DiceSource): void {
  const { dice: asked, ...request } = input;
  const dice = asked === undefined ? usual : diceSource(asked);
  const busy = table.moves.find((move) => rootOf(move).actor === request.actor);
  if (busy) {
    refuse(
      'move-in-progress',
      `${nameOf(table.state, request.actor)} is in the middle of a move. Answer prompt "${busy.prompt.id}", or cancel it.`,
      ['actor'],
    );
  }
  record(table, undefined, dice, startMove(table.rules, table.state, request, ++table.started, rollerFor(table, dice)));
}

function reply(table: Table, input: Reply | ({ roll: true } & Addressed)): void {
  const move = addressed(table, input);
  let given = input as Reply;
  if ('roll' in input) {
    checkOrder(input, 'roll');
    if (move.prompt.kind !== 'dice')
      refuse('wrong-reply', `This is a ${move.prompt.kind} prompt, so there is nothing to roll.`, ['roll']);
    given = { dice: table.roll(move.prompt.sides) ?? [], by: input.by };
  }
  record(
    table,
    move,
    move.dice,
    continueMove(table.rules, table.state, move.pending, given, rollerFor(table, move.dice)),
  );
}

function cancel(table: Table, input: { cancel: true } & Addressed): void {
  checkOrder(input, 'cancel');
  const move = addressed(table, input, (open) => [rootOf(open).actor]);
  const { actor } = rootOf(move);
  if ((input.by ?? GM) !== GM && input.by !== actor) {
    refuse('wrong-player', `Only ${nameOf(table.state, actor)} or the game master can cancel this move.`, ['by']);
  }
  drop(table, move, 'It was cancelled.');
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
    table.state = removeEntity(rules, state, input.remove);
    events.push({ type: 'removed', id: input.remove, name: nameOf(state, input.remove) });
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
  const ids = moves.map((move) => move.prompt.id).join(', ');
  return refuse('which-prompt', `Several prompts are open. Name one with \`prompt\`: ${ids}.`, ['prompt']);
}

/** Asks the other moves' questions again of the new state. One that runs on may change it further. */
function refresh(table: Table, before: readonly MoveInProgress[]): void {
  let stale = table.moves.filter((move) => before.includes(move));
  for (let move = stale.shift(); move; move = stale.shift()) {
    const { rules, state } = table;
    const { pending, dice } = move;
    const result = attempt(() => continueMove(rules, state, pending, undefined, rollerFor(table, dice)));
    if (result.ok) record(table, move, dice, result.value);
    else drop(table, move, result.issues[0]?.message ?? '');
    if (table.state !== state) stale = table.moves.filter((other) => other.pending.id !== pending.id);
  }
}

function record(table: Table, move: MoveInProgress | undefined, dice: DiceSource, turn: Played): void {
  const next = turn.status === 'paused' ? [{ pending: turn.pending, prompt: turn.prompt, dice }] : [];
  const at = move ? table.moves.indexOf(move) : table.moves.length;
  table.moves = table.moves.slice(0, at).concat(next, table.moves.slice(at + 1));
  table.state = turn.state;
  table.events = table.events.length ? table.events.concat(turn.events) : turn.events;
}

function drop(table: Table, move: MoveInProgress, text: string): void {
  table.moves = table.moves.filter((other) => other !== move);
  table.events.push({ type: 'skipped', move: rootOf(move).move, text });
}

function rollerFor(table: Table, dice: DiceSource): Roller | undefined {
  return dice === 'seed' ? table.roll : undefined;
}

function rootOf(move: MoveInProgress): Frame {
  return move.pending.frames[0] as Frame;
}

function checkKeys(input: object, keys: readonly string[]): void {
  for (const key in input) oneOf(key, keys, 'key', [key]);
}

function checkOrder(input: object, order: 'roll' | 'cancel'): void {
  checkKeys(input, [order, 'prompt', 'by']);
  if ((input as Values)[order] !== true) refuse('wrong-type', `Write this as { ${order}: true }.`, [order]);
}
