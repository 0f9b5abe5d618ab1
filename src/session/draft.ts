import type { DiceSource, PausedMove, Position } from '../check/stored/save-format.js';
import { attempt } from '../core/errors.js';
import type { Text } from '../core/phrase.js';
import type { State } from '../core/sheets.js';
import { type Rng, rollDice } from '../dice/rng.js';
import type { GameEvent, Hidden, RollEvent } from '../engine/events.js';
import { continueMove } from '../engine/play.js';
import type { AnyRules } from '../engine/rules.js';
import { BUDGET, type Budget } from '../engine/run/budget.js';
import { promptId } from '../engine/run/questions.js';
import type { Host } from '../engine/run/run.js';
import { worded } from '../engine/run/templates.js';
import { GM } from '../engine/sheets/sheets.js';
import type { Played, Reply } from '../engine/turn.js';
import { hide, marked, type Parties, partiesTo, unseenBy, withoutSheets, withSheetsBack } from './hidden.js';
import { type MoveInProgress, NONE, rootOf } from './ledger.js';

/** The working copy of a session's position during one call. */
export interface Draft {
  readonly rules: AnyRules;
  state: State;
  rng: Rng;
  moves: readonly MoveInProgress[];
  started: number;
  hidden: Hidden | undefined;
  readonly undone: number;
  events: GameEvent[];
  /** The faces that the seed has rolled. */
  dice: readonly (readonly number[])[];
  readonly budget: Budget;
  /** The seat that gave the input, if one did. */
  seat: string | undefined;
  script: Script | undefined;
}

/** What the log says of an input that is being played again. */
export interface Script {
  /** The move that it was for. */
  readonly serial: number | null;
  /** Supplies the next faces. `draw` takes them from the stream. */
  faces(sides: readonly number[], draw: () => readonly number[]): readonly number[];
  /** The logged roll that has now settled again. It keeps its id, and any outcome that the game master gave it. */
  nextRoll(): RollEvent | undefined;
}

/** A move that is being played. One that has just begun has no `pending`. */
type Running = Omit<PausedMove, 'pending'> & Partial<PausedMove>;

/** At a table with seats, each player's part in these moves goes on by itself. */
const FOR_EVERYONE = ['start-session', 'end-session'];

export function draftOf(rules: AnyRules, position: Position<MoveInProgress>, undone: number): Draft {
  const { state, rng, moves, started, hidden } = position;
  const budget = { left: BUDGET };
  return {
    rules,
    state,
    rng,
    moves,
    started,
    hidden,
    undone,
    events: [],
    dice: NONE,
    budget,
    seat: undefined,
    script: undefined,
  };
}

/** Takes up a stored position, and has each of its moves ask its question again, which gives it its prompt. */
export function reopen(rules: AnyRules, position: Position, undone: number, events: GameEvent[] = []): Draft {
  const draft = draftOf(rules, position as Position<MoveInProgress>, undone);
  draft.events = events;
  askAgain(draft, draft.moves);
  return draft;
}

export function positionOf({ state, rng, moves, started, hidden }: Draft): Position<MoveInProgress> {
  return { state, rng, moves, started, hidden };
}

export function rollFaces(draft: Draft, sides: readonly number[]): readonly number[] {
  const draw = () => {
    const { faces, rng } = rollDice(draft.rng, sides);
    draft.rng = rng;
    return faces;
  };
  const faces = draft.script ? draft.script.faces(sides, draw) : draw();
  draft.dice = draft.dice.length ? draft.dice.concat([faces]) : [faces];
  return faces;
}

/** Asks these moves' questions again of the state as it is now. One that runs on may change it further. */
export function askAgain(draft: Draft, moves: readonly MoveInProgress[]): void {
  let stale = draft.moves.filter((move) => moves.includes(move));
  for (let move = stale.shift(); move; move = stale.shift()) {
    const { state } = draft;
    const { serial } = move;
    const result = attempt(() => carryOn(draft, move));
    const [issue] = result.ok ? [] : result.issues;
    if (issue) drop(draft, move, issue.phrase ?? issue.message);
    if (draft.state !== state) stale = draft.moves.filter((other) => other.serial !== serial);
  }
}

export function carryOn(draft: Draft, move: PausedMove, reply?: Reply): void {
  const { pending } = move;
  runMove(draft, move, rootOf(move), (state, host) => continueMove(draft.rules, state, pending, reply, host));
}

/** Has the engine take a move as far as it goes, and takes in what it did. */
export function runMove(
  draft: Draft,
  move: Running,
  parties: Parties,
  run: (state: State, host: Host) => Played,
): void {
  const { state, hidden, undone, script, budget } = draft;
  const { serial, dice, seat, secret } = move;
  // Undo winds back the counts that ids are made of, so an id that is first given after one has `undone` in it too.
  const prefix = undone ? `${serial}.${undone}` : serial;
  let { rolls } = move;
  const overrule = (roll: RollEvent) => {
    const logged = script?.nextRoll();
    rolls = (rolls ?? 0) + 1;
    (roll as { id?: string }).id = logged?.id ?? `${prefix}-${rolls}`;
    return logged?.overruled && logged.outcome;
  };
  const unseen = hidden && !secret ? unseenBy(hidden, parties) : NONE;
  const seen = withoutSheets(state, unseen);
  const turn = run(seen, { roll: rollerFor(draft, dice), overrule, budget });
  // A state that has not changed must stay the same object, or the other open moves would be asked again without end.
  if (turn.state !== seen) draft.state = withSheetsBack(turn.state, state, unseen);

  let next: MoveInProgress | undefined;
  if (turn.status === 'paused') {
    let { pending, prompt } = turn;
    if (undone && pending.asked !== move.pending?.asked) {
      pending = { ...pending, id: pending.id.replace(/^[\d.]+/, `${prefix}`) };
      prompt = { ...prompt, id: promptId(pending) };
    }
    next = { serial, pending, dice, rolls, seat, secret, prompt };
  }
  replace(draft, move, next ? [next] : NONE);
  for (const event of secret ? turn.events : NONE) if (event.type === 'added') hide(draft, event.id, 'nothing');
  const frames = [parties, ...(move.pending?.frames ?? NONE), ...(next?.pending.frames ?? NONE)];
  report(draft, turn.events, secret, draft.hidden && partiesTo(frames, turn.events));
  if (next && seat !== undefined && FOR_EVERYONE.includes(parties.move)) splitOff(draft, next);
}

/** Makes the knock-on move that is asking into a move of its own, and lets the rest go on to the next player. */
function splitOff(draft: Draft, move: MoveInProgress): void {
  const { pending, prompt } = move;
  const at = pending.frames.findIndex(({ called, actor, riders }) => called && actor !== GM && !riders);
  if (at < 1) return;
  const serial = ++draft.started;
  const frames = pending.frames.slice(at);
  const own = { ...pending, id: `${serial}${draft.undone ? `.${draft.undone}` : ''}:${frames[0]?.move}`, frames };
  const rest = { ...move, pending: { ...pending, frames: pending.frames.slice(0, at) } };
  const part = { ...move, serial, pending: own, prompt: { ...prompt, id: promptId(own) } };
  replace(draft, move, [part, rest]);
  carryOn(draft, rest);
  // It is a player's move now, and so is played without the sheets that they cannot see.
  if (draft.hidden) askAgain(draft, [part]);
}

/** A move keeps its place among those in progress until it is done. */
function replace(draft: Draft, move: Running, next: readonly MoveInProgress[]): void {
  const { moves } = draft;
  const at = moves.indexOf(move as MoveInProgress);
  if (at < 0) draft.moves = moves.length ? moves.concat(next) : next;
  else draft.moves = moves.length > 1 ? moves.slice(0, at).concat(next, moves.slice(at + 1)) : next;
}

/** Adds events to the draft, each marked with what players may not see of it. */
export function report(draft: Draft, events: GameEvent[], secret?: boolean, parties: readonly unknown[] = NONE): void {
  const { hidden } = draft;
  const added = secret || hidden ? events.map((event) => marked(event, hidden, parties, secret)) : events;
  // `concat` makes a list of the exact length. One that grew by `push` has spare room, which the log would hold for good.
  draft.events = draft.events.concat(added);
  for (const event of hidden ? events : NONE) if (event.type === 'removed') hide(draft, event.id, 'all');
}

export function drop(draft: Draft, move: PausedMove, reason: Text): void {
  replace(draft, move, NONE);
  const event = { type: 'skipped', move: rootOf(move).move, ...worded(draft.rules, reason) } as const;
  report(draft, [event], move.secret, partiesTo(move.pending.frames, NONE));
}

function rollerFor(draft: Draft, dice: DiceSource): Host['roll'] {
  return dice === 'seed' ? (sides) => rollFaces(draft, sides) : undefined;
}
