import { isTooDeep } from '../check/stored/report.js';
import { asRecord } from '../core/conform.js';
import { attempt, type Issue, type Path, quote, type Result, refuse } from '../core/errors.js';
import { copy, isRecord, isSame, own, type Value, type Values } from '../core/json.js';
import { phrase, type Text } from '../core/phrase.js';
import type { AnyRules } from '../engine/rules.js';
import { evaluate, isTruthy } from '../engine/run/expression.js';
import { newRun } from '../engine/run/run.js';
import { Scope } from '../engine/run/scope.js';
import { CREW, GM, kindOf } from '../engine/sheets/sheets.js';
import type { Expression } from '../format/expressions.js';
import type { Game } from '../format/game.js';
import type { Move } from '../format/move.js';
import { CREATE_CHARACTER, withoutSheets } from './hidden.js';
import { checkKeys, refuseAmbiguous, refuseStale } from './inputs.js';
import { type Ledger, ledgerOf, type MoveInProgress, rootOf, sessionOf } from './ledger.js';
import { played } from './play.js';
import {
  charactersOf,
  checkSeat,
  commands,
  isJoining,
  isNewcomer,
  type Seat,
  speaksFor,
  whyNotTheirPicks,
  whyNotTheirs,
} from './seat.js';
import { Secrets } from './secrets.js';
import type { Input, Session } from './session.js';
import { stepBack, stepForward } from './undo.js';

/** What a seat has sent, and the game that it is checked against. */
interface SeatInput {
  readonly rules: AnyRules;
  readonly ledger: Ledger;
  readonly seat: Required<Seat>;
  readonly input: Values;
}

const MAX_INPUT_DEPTH = 20;
/** Moves that wait on others do not keep a player busy, so this limits how many they can pile up. */
const MAX_OPEN_MOVES = 5;

/**
 * Plays what a seat sent, which may be anything at all. A player acts and answers only for their own characters, and
 * what the seat may not do is the issue `not-allowed`. It also takes `{ undo: true }` and `{ redo: true }`.
 *
 * @example
 * ```ts
 * import { createSession, playAs } from 'starmoves';
 * import { sampleGame, starforge } from 'starmoves/starforge';
 *
 * const session = createSession(starforge, sampleGame(), { seed: 'rockstorm' });
 * const result = playAs(session, { id: 'ann', characters: ['kira'] }, { move: 'face-danger', actor: 'tomas' });
 * if (!result.ok) console.log(result.issues[0]?.code); // not-allowed
 * ```
 */
export function playAs<G extends Game>(session: Session<G>, seat: Seat, input: unknown): Result<Session<G>> {
  const ledger = ledgerOf(session);
  const rules: AnyRules = session.rules;
  const checked = checkSeat(seat);
  const playOn = (from: Ledger) =>
    attempt(() => {
      if (isTooDeep(input, MAX_INPUT_DEPTH)) refuse('too-deep', 'This input is nested too deeply.', ['input']);
      const given = { rules, ledger: from, seat: checked, input: copy(asRecord(input, ['input'])) };
      if ('undo' in given.input || 'redo' in given.input) return undoOrRedo(given);
      return checked.gm ? playAsGm(given) : playAsPlayer(given);
    });
  const result = playOn(ledger);
  if (result.ok) return { ...result, value: sessionOf(session.rules, result.value) };
  if (checked.gm) return result;

  // A refusal may give its reason from a secret. The one that a player gets comes from the game as they see it.
  const secrets = new Secrets(rules, ledger, checked);
  const seen = playOn({ ...ledger, position: { ...ledger.position, state: secrets.visibleState() } });
  const vague: Issue = { code: 'closed-move', path: [], message: 'That cannot be done just now.' };
  return seen.ok ? { ok: false, issues: [vague] } : seen;
}

function forbid(message: Text, path: Path): never {
  return refuse('not-allowed', message, path);
}

function needPermission({ may }: Required<Seat>, permission: Required<Seat>['may'][number], key: string): void {
  if (!may.includes(permission))
    forbid(
      phrase('This seat lacks the permission {permission}. Ask the game master.', { permission: quote(permission) }),
      [key],
    );
}

/** A player takes back only their own last input, and never dice from the seed. They redo only what they undid. */
function undoOrRedo({ rules, ledger, seat, input }: SeatInput): Ledger {
  const key = 'undo' in input ? 'undo' : 'redo';
  checkKeys(input, [key]);
  if (input[key] !== true) refuse('wrong-type', phrase('Write this as {form}.', { form: `{ ${key}: true }` }), [key]);
  const { log, future } = ledger;
  if (key === 'redo') {
    if (!seat.gm && future[0] && future[0].seat !== seat.id) forbid('Only whoever undid that can redo it.', [key]);
    return stepForward(rules, ledger);
  }
  if (!seat.gm && log && log.entry.seat !== seat.id)
    forbid('Only the game master can undo what someone else did.', [key]);
  if (!seat.gm && log && ledger.past.length && (log.entry.dice.length || log.entry.events.some(isOverruled))) {
    forbid('Only the game master can undo a roll.', [key]);
  }
  return stepBack(rules, ledger, seat.id);
}

function isOverruled(event: object): boolean {
  return 'overruled' in event;
}

function playAsGm({ rules, ledger, seat, input }: SeatInput): Ledger {
  let addressed = input;
  if ('move' in input) addressed = { actor: GM, ...input };
  else if (isAnswer(input) && input.prompt === undefined && input.by === undefined) {
    // With several questions open, an answer that names none is for the one that waits on this seat.
    const mine = ledger.position.moves.filter(
      (move) => speaksFor(move, seat).length || (move.prompt.waitingOn.includes(GM) && !isAnothersJoining(move, seat)),
    );
    if (mine[0] && !mine[1]) addressed = { ...input, prompt: mine[0].prompt.id };
  }
  return played(rules, ledger, addressed as Input, seat.id);
}

function isAnothersJoining(move: MoveInProgress, seat: Seat): boolean {
  return move.seat !== undefined && move.seat !== seat.id && isJoining(move, { id: move.seat });
}

function isAnswer(input: Values): boolean {
  return !('overrule' in input) && ['pick', 'number', 'text', 'dice', 'roll'].some((key) => key in input);
}

function playAsPlayer(given: SeatInput): Ledger {
  const { rules, ledger, seat, input } = given;
  for (const key of ['overrule', 'show', 'remove', 'secret', 'outcome']) {
    if (key in input) forbid('Only the game master can do that.', [key]);
  }
  const play = (allowed: Values) => played(rules, ledger, allowed as Input, seat.id);
  if ('move' in input) {
    const request = allowedRequest(given);
    return checkPicks(given, request as { move: string; actor: string }, play(request));
  }
  if ('edit' in input) return play(allowedEdit(given));
  if ('add' in input) return checkNewSheet(given, play(allowedAddition(given)));
  if ('note' in input || 'notation' in input) return play({ ...input, by: ownCharacter(given, 'by') });
  if ('cancel' in input) return play(allowedCancel(given));
  const { reply, move } = allowedReply(given);
  const next = play(reply);
  // Another's move may ask a player anything, such as which enemy they hit.
  return move.seat === seat.id || seat.characters.includes(rootOf(move).actor)
    ? checkPicks(given, rootOf(move), next)
    : next;
}

/** The character that an input names, which must be the seat's. A seat with one character need not name them. */
function ownCharacter({ ledger, seat, input }: SeatInput, key: 'actor' | 'by'): string {
  const characters = charactersOf(seat, ledger.position.state);
  if (!characters.length) forbid('This seat has no character yet.', [key]);
  if (input[key] === undefined && characters.length > 1) {
    refuse('which-character', phrase('Say which character does this: {characters}.', { characters }), [key]);
  }
  const id = (input[key] ?? characters[0]) as string;
  return characters.includes(id) ? id : forbid(phrase('This seat does not play {id}.', { id: quote(id) }), [key]);
}

function allowedRequest(given: SeatInput): Values {
  const { rules, ledger, seat, input } = given;
  const { moves, hidden } = ledger.position;
  const move = typeof input.move === 'string' ? own(rules.moves, input.move) : undefined;
  if (move?.id === CREATE_CHARACTER) checkNewcomer(given, 'move');
  const isSelf = input.actor === undefined || input.actor === GM || input.actor === seat.id;
  if (move?.id === CREATE_CHARACTER && !isSelf) ownCharacter(given, 'actor');
  const actor = move?.id === CREATE_CHARACTER ? GM : ownCharacter(given, 'actor');
  if (move?.by === GM && move.id !== CREATE_CHARACTER) forbid('Only the game master can do that.', ['move']);
  if (input.modifiers !== undefined && !isSame(input.modifiers, [])) needPermission(seat, 'modifiers', 'modifiers');
  // Where the whole table types its dice, a player who may not is still asked for them, and answers `{ roll: true }`.
  if (input.dice === 'typed') needPermission(seat, 'typed-dice', 'dice');
  if (moves.filter((open) => open.seat === seat.id).length >= MAX_OPEN_MOVES) {
    refuse('move-in-progress', 'Too many of your moves are waiting on others. Let them answer first.', ['move']);
  }
  const { target, ship } = input;
  const args = { ...(isRecord(input.args) && input.args), ...copy({ target, ship }) } as Values;
  for (const key of ['target', 'ship']) {
    const id = args[key] as string;
    // In the game as the seat sees it there is no such sheet, and that is the refusal which it gets.
    const isUnseen = typeof id === 'string' && own(hidden, id) === 'nothing' && !seat.characters.includes(id);
    if (isUnseen && kindOf(ledger.position.state, id)) forbid('Only the game master can do that.', [key]);
  }
  if (move) checkArgs(given, move, actor, args);
  return { ...input, actor };
}

/** A player gives ahead only the answers that they could have given when asked. */
function checkArgs({ rules, ledger, seat }: SeatInput, move: Move, actor: string, args: Values): void {
  const { hidden = {} } = ledger.position;
  const unseen = Object.keys(hidden).filter((id) => hidden[id] === 'nothing' && id !== actor);
  const state = withoutSheets(ledger.position.state, unseen);
  const frame = { move: move.id, source: move.id, actor, vars: { ...args }, steps: [] };
  const scope = new Scope(newRun(rules, state, ''), frame);
  const checkId = (name: string, id: Value) => {
    const why = typeof id === 'string' && whyNotTheirs(rules, state, seat, frame, name, id);
    if (why) forbid(why, [name]);
  };
  const worked = (expression: Expression | undefined) => {
    const result = attempt(() => evaluate(scope, expression));
    return result.ok ? result.value : null;
  };
  for (const name of ['target', 'ship']) checkId(name, args[name] ?? null);
  if (!move.params?.target && kindOf(state, args.target)) {
    forbid(phrase('{move} has no target.', { move: phrase(move.name) }), ['target']);
  }
  for (const [name, param] of Object.entries(move.params ?? {})) {
    const value = own(args, name) ?? null;
    // A question whose condition rests on one that is yet to be asked counts as not asked.
    const isAsked = param.if === undefined || isTruthy(worked(param.if));
    const usual = worked(param.default);
    if (value === null) {
      if (isAsked && !param.optional) continue;
      frame.vars[name] = usual;
      checkId(name, usual);
    } else if (param.who !== undefined) {
      forbid(phrase('{name} is for someone else to say. Leave it out.', { name }), ['args', name]);
    } else if (!isAsked && name !== 'ship' && !isSame(value, usual) && (isTruthy(value) || isTruthy(usual))) {
      forbid(phrase('{name} is not yours to say here. Leave it out.', { name }), ['args', name]);
    }
  }
}

function checkPicks({ rules, ledger, seat }: SeatInput, root: { move: string; actor: string }, next: Ledger): Ledger {
  const { prompt } = next.position.moves.find(({ serial }) => serial === next.log?.entry.serial) ?? {};
  const why = whyNotTheirPicks(rules, ledger.position.state, seat, root, { events: next.events, prompt });
  return why ? forbid(why, ['pick']) : next;
}

/** The move that a player's reply or cancel is for: the one that it names, or the only one of theirs. */
function addressedBy({ ledger, input }: SeatInput, isTheirs: (move: MoveInProgress) => boolean): MoveInProgress {
  const { moves } = ledger.position;
  const theirs = moves.filter(isTheirs);
  const known = moves.filter((move) => !move.secret);
  if (input.prompt !== undefined) {
    const isNamed = (move: MoveInProgress) => move.prompt.id === input.prompt;
    if (!theirs.some(isNamed) && known.some(isNamed)) forbid('That is for someone else to answer.', ['prompt']);
    return theirs.find(isNamed) ?? refuseStale(input.prompt);
  }
  if (theirs[1]) refuseAmbiguous(theirs);
  if (!theirs[0] && known.length) forbid('That is for someone else to answer.', ['input']);
  return theirs[0] ?? refuse('no-prompt', 'No move is in progress. Start one first.', ['input']);
}

function allowedReply(given: SeatInput): { reply: Values; move: MoveInProgress } {
  const { seat, input } = given;
  if ('dice' in input) needPermission(seat, 'typed-dice', 'dice');
  const speakers = (move: MoveInProgress) => speaksFor(move, seat).filter((id) => (input.by ?? id) === id);
  const move = addressedBy(given, (open) => speakers(open).length > 0);
  const { prompt } = move;
  const taken = prompt.kind === 'reaction' ? prompt.options.find(({ id }) => isSame(input.pick, [id])) : undefined;
  if (taken && !speakers(move).includes(taken.by)) forbid('That is for someone else to answer.', ['pick']);
  return { reply: { ...input, prompt: prompt.id, by: taken?.by ?? (speakers(move)[0] as string) }, move };
}

/** A player can think better of a move until dice fall, a sheet changes or someone else has a say. */
function allowedCancel(given: SeatInput): Values {
  const { ledger, seat, input } = given;
  if (input.by !== undefined) ownCharacter(given, 'by');
  const move = addressedBy(given, (open) => seat.characters.includes(rootOf(open).actor) || isJoining(open, seat));
  for (let node = ledger.log; node; node = node.before) {
    const { entry } = node;
    if (entry.serial !== move.serial) continue;
    const hasRolled = entry.dice.length > 0 || ('dice' in entry.input && !('move' in entry.input));
    // Using up a once-a-scene move is no gain to the player, so it does not hold them to the move.
    const hasActed = entry.events.some((event) =>
      event.type === 'change' ? event.field !== 'used' : !['move', 'choice', 'answer'].includes(event.type),
    );
    if (entry.seat !== seat.id || hasRolled || hasActed) break;
    if ('move' in entry.input && !move.rolls) return { ...input, prompt: move.prompt.id, by: rootOf(move).actor };
  }
  return forbid('This move is under way, so only the game master can cancel it.', ['cancel']);
}

/** With permission, a player edits their characters, the ships that those command, and the crew, but nothing kept from them. */
function allowedEdit({ rules, ledger, seat, input }: SeatInput): Values {
  needPermission(seat, 'edit', 'edit');
  const { state, hidden } = ledger.position;
  const id = input.edit as string;
  const characters = charactersOf(seat, state);
  if (characters.includes(id)) return input;
  const isShared = characters.some((character) => id === CREW || commands(rules, state, character, id));
  const fields = rules.fields[id === CREW ? 'crew' : 'ship'];
  const isSecret = isRecord(input.fields) && Object.keys(input.fields).some((name) => own(fields, name)?.secret);
  if (!isShared || isSecret || own(hidden, id))
    forbid('That belongs to another player, or to the game master.', ['edit']);
  return input;
}

/** A seat creates one character. Until the host gives it to the seat, the log shows that it has one. */
function checkNewcomer({ rules, ledger, seat }: SeatInput, key: string): void {
  const { state, moves } = ledger.position;
  const characters = [...seat.characters];
  for (let node = ledger.log; node; node = node.before) {
    if (node.entry.seat !== seat.id) continue;
    for (const event of node.entry.events) if (event.type === 'added') characters.push(event.id);
  }
  if (!isNewcomer(rules, state, { ...seat, characters }) || moves.some((move) => isJoining(move, seat))) {
    forbid('This seat has a character already. The game master can add another.', [key]);
  }
}

function allowedAddition(given: SeatInput): Values {
  const { input } = given;
  if (input.kind !== 'character') forbid('Only the game master can do that.', ['add']);
  checkNewcomer(given, 'add');
  return input;
}

/** A field that the whole party shares must not be set by way of a new sheet. */
function checkNewSheet({ ledger, input }: SeatInput, next: Ledger): Ledger {
  const others = withoutSheets(next.position.state, [input.add as string]);
  return isSame(others, ledger.position.state)
    ? next
    : forbid('A new character cannot change other sheets.', ['fields']);
}
