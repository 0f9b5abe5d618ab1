import { attempt, refuse } from '../core/errors.js';
import type { State } from '../core/sheets.js';
import { type Rng, rollDice } from '../dice/rng.js';
import type { GameEvent } from '../engine/events.js';
import { continueMove, type Played } from '../engine/play.js';
import type { AnyRules } from '../engine/rules.js';
import { promptId } from '../engine/run/questions.js';
import type { Host, Roller } from '../engine/run/run.js';
import { type MoveInProgress, NONE, type PausedMove, type Position, rootOf } from './ledger.js';
import type { DiceSource } from './session.js';

/** The working copy of a session's position during one call. */
export interface Table {
  readonly rules: AnyRules;
  state: State;
  rng: Rng;
  moves: readonly MoveInProgress[];
  started: number;
  readonly undone: number;
  events: GameEvent[];
  /** The faces that the seed has rolled. */
  dice: readonly (readonly number[])[];
  readonly roll: Roller;
}

/** A move that is being played. One that has just begun has no `pending`. */
type Moving = Omit<PausedMove, 'pending'> & Partial<PausedMove>;

const MAX_ROLLS = 10_000;

export function tableAt(
  rules: AnyRules,
  { state, rng, moves, started }: Position<MoveInProgress>,
  undone: number,
): Table {
  const roll: Roller = (sides) => {
    if (table.dice.length >= MAX_ROLLS) {
      refuse('endless-move', `This move has rolled ${MAX_ROLLS} times. Check whether it has a way out.`);
    }
    const { faces, rng: next } = rollDice(table.rng, sides);
    table.rng = next;
    table.dice = table.dice.length ? table.dice.concat([faces]) : [faces];
    return faces;
  };
  const table: Table = { rules, state, rng, moves, started, undone, events: [], dice: NONE, roll };
  return table;
}

/** Takes up a stored position, and has each of its moves ask its question again. */
export function reopen(rules: AnyRules, position: Position, undone: number, events: GameEvent[] = []): Table {
  // Asking again gives every move its prompt.
  const table = tableAt(rules, position as Position<MoveInProgress>, undone);
  table.events = events;
  askAgain(table, table.moves);
  return table;
}

export function positionOf({ state, rng, moves, started }: Table): Position<MoveInProgress> {
  return { state, rng, moves, started };
}

/** Asks these moves' questions again of the state as it is now. One that runs on may change it further. */
export function askAgain(table: Table, moves: readonly MoveInProgress[]): void {
  let stale = table.moves.filter((move) => moves.includes(move));
  for (let move = stale.shift(); move; move = stale.shift()) {
    const { rules, state } = table;
    const { serial, pending, dice } = move;
    const result = attempt(() => continueMove(rules, state, pending, undefined, rollerFor(table, dice)));
    if (result.ok) record(table, move, result.value);
    else drop(table, move, result.issues[0]?.message ?? '');
    if (table.state !== state) stale = table.moves.filter((other) => other.serial !== serial);
  }
}

/** Takes in what a move did. It keeps its place among the moves in progress until it is done. */
export function record(table: Table, move: Moving, turn: Played): void {
  const next = turn.status === 'paused' ? [pausedAt(move, turn, table.undone)] : NONE;
  const { moves } = table;
  const at = moves.indexOf(move as MoveInProgress);
  if (at < 0) table.moves = moves.length ? moves.concat(next) : next;
  else table.moves = moves.length > 1 ? moves.slice(0, at).concat(next, moves.slice(at + 1)) : next;
  table.state = turn.state;
  // Even when it is the only list, a copy is kept: one that grew by `push` has spare room, which the log would hold for good.
  table.events = table.events.length ? table.events.concat(turn.events) : turn.events.slice();
}

/** Undo winds back the counts that prompt ids are made of, so a question first asked after one has `undone` in its id too. */
function pausedAt(
  move: Moving,
  { pending, prompt }: Extract<Played, { status: 'paused' }>,
  undone: number,
): MoveInProgress {
  const { serial, dice } = move;
  if (!undone || pending.asked === move.pending?.asked) return { serial, dice, pending, prompt };
  const renamed = { ...pending, id: pending.id.replace(/^[\d.]+/, `${serial}.${undone}`) };
  return { serial, dice, pending: renamed, prompt: { ...prompt, id: promptId(renamed) } };
}

export function drop(table: Table, move: PausedMove, text: string): void {
  table.moves = table.moves.filter((other) => other !== move);
  table.events.push({ type: 'skipped', move: rootOf(move).move, text });
}

export function rollerFor(table: Table, dice: DiceSource): Host {
  return dice === 'seed' ? { roll: table.roll } : {};
}
