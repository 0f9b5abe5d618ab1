import { oneOf } from '../core/checks.js';
import { attempt, quote, refuse } from '../core/errors.js';
import { copy, isSame, type Values } from '../core/json.js';
import { phrase } from '../core/phrase.js';
import type { State } from '../core/sheets.js';
import { OUTCOMES } from '../dice/faces.js';
import type { GameEvent, RollEvent } from '../engine/events.js';
import type { AnyRules } from '../engine/rules.js';
import { readField, storeSheet } from '../engine/sheets/fields.js';
import { allIds, kindOf, knownKind, nameOf, sheetOf } from '../engine/sheets/sheets.js';
import { draftOf, positionOf, reopen, type Script } from './draft.js';
import { marked, sheetChangedBy } from './hidden.js';
import {
  advanced,
  afterEvents,
  bearsOut,
  entryOf,
  fits,
  type InputEntry,
  lastSnapshot,
  playAgain,
  remembered,
  rollsIn,
  scriptOf,
} from './history.js';
import { checkKeys } from './inputs.js';
import { entriesAfter, type Ledger, type Log, lengthOf, packNames } from './ledger.js';
import type { InputWith } from './session.js';

/**
 * Gives a settled roll another outcome. The log is played again from that roll, without the rest of its move and with
 * everyone else's dice, and so comes to tell what stands. A last entry says what was overruled, and how the sheets changed.
 */
export function overrule(rules: AnyRules, ledger: Ledger, input: InputWith<'overrule'>, seat?: string): Ledger {
  checkKeys(input, ['overrule', 'roll']);
  const { node, roll } = findRoll(ledger.log, input.roll);
  const possible = OUTCOMES.filter((outcome) => outcome !== 'critical' || roll.critical);
  const to = oneOf(input.overrule, possible, 'outcome', ['overrule']);
  if (to === roll.outcome) refuse('same-outcome', 'The roll has that outcome already.', ['overrule']);

  const entry = node.entry as InputEntry;
  const undone = ledger.undone + 1;
  const rolls = rollsIn(entry.events);
  const ruled = [...rolls.slice(0, rolls.indexOf(roll)), { ...roll, outcome: to, overruled: roll.outcome }];
  const index = ruled.length - 1;
  const rewound = rewind(rules, ledger, node.before);
  const first = attempt(() => playAgain(rules, rewound, { ...entry, undone }, sameDice(entry, ruled, true)));
  const again = first.ok ? rollsIn(first.value.events)[index] : undefined;
  if (!first.ok || !again || !isSame(again.dice, roll.dice)) return refuseTooOld();

  let next = first.value;
  const outcome = next.events.slice(next.events.indexOf(again)).filter((event) => !sheetChangedBy(event));
  const serial = roll.id ? Number.parseInt(roll.id, 10) : entry.serial;
  for (const [offset, later] of entriesAfter(ledger.log, node.length).entries()) {
    if (!later.input) refuseTooOld();
    if (later.serial !== serial) next = keep(rules, next, later, node.length + offset + 1);
  }

  const { id = '', move, actor, secret, hidden } = roll;
  const ruling = { type: 'overrule', roll: id, move, actor, from: roll.outcome, to, secret, hidden } as const;
  const [before, after] = [ledger.position, next.position];
  const changes = changesBetween(rules, before.state, after.state).map((event) =>
    marked(event, { ...before.hidden, ...after.hidden }, [], secret),
  );
  const draft = { ...draftOf(rules, after, undone), seat, events: [copy(ruling), ...changes] };
  return {
    ...advanced(next, draft, entryOf(draft, copy(input), null)),
    events: [copy(ruling), ...outcome, ...changes],
    past: remembered(ledger),
    undone,
    revision: ledger.revision + 1,
  };
}

function findRoll(log: Log | null, id: string | undefined): { node: Log; roll: RollEvent } {
  for (let node = log; node; node = node.before) {
    const roll = rollsIn(node.entry.events)
      .reverse()
      .find((event) => id === undefined || event.id === id);
    if (roll) return { node, roll };
  }
  const message =
    id === undefined ? 'The log holds no roll.' : phrase('The log holds no roll {id}.', { id: quote(id) });
  return refuse('unknown-roll', message, ['roll']);
}

/** The ledger as it was with this much of the log, but with the dice stream where it is now. */
function rewind(rules: AnyRules, ledger: Ledger, to: Log | null): Ledger {
  const { snapshot, log } = lastSnapshot(to, ledger.origin);
  if (snapshot.outdated || packNames(snapshot.packs) !== packNames(rules.packs)) refuseTooOld();
  let next: Ledger = { ...ledger, log, position: positionOf(reopen(rules, snapshot.position, 0)) };
  let logged = snapshot.position.state;
  for (const entry of entriesAfter(to, lengthOf(log))) {
    const result = entry.input && attempt(() => playAgain(rules, next, entry, scriptOf(entry)));
    next = result?.ok ? result.value : refuseTooOld();
    logged = afterEvents(logged, entry.events);
  }
  if (!bearsOut(next.position.state, logged)) refuseTooOld();
  return { ...next, log: to, position: { ...next.position, rng: ledger.position.rng } };
}

function refuseTooOld(): never {
  const message = 'The rules have changed since that roll, or it is too far back. Mend the sheets with an edit.';
  return refuse('overrule-too-old', message, ['roll']);
}

/** Plays a later input again. It must answer the same question, and roll the same dice. */
function keep(rules: AnyRules, ledger: Ledger, entry: InputEntry, number: number): Ledger {
  // What an earlier overrule did to the sheets is about to be out of date.
  const kept = 'overrule' in entry.input ? { ...entry, events: entry.events.slice(0, 1) } : entry;
  const result = attempt(() => playAgain(rules, ledger, kept, sameDice(entry, rollsIn(entry.events))));
  if (result.ok && questionOf(result.value.events) === questionOf(entry.events)) return result.value;
  const [issue] = result.ok ? [] : result.issues;
  const values = {
    number,
    input: JSON.stringify(entry.input),
    reason: issue ? (issue.phrase ?? phrase(issue.message)) : phrase('Another question would be open.'),
  };
  const message = 'Entry {number} of the log, {input}, would no longer fit. {reason} Undo it, or edit the sheets.';
  return refuse('overrule-conflict', phrase(message, values), ['log', number - 1]);
}

function questionOf([first]: readonly GameEvent[]): string | undefined {
  return first?.type === 'answer' || (first?.type === 'choice' && !first.automatic) ? first.key : undefined;
}

/** The logged faces, then new ones. In the entry that is overruled, all after the last of `rolls` are new. */
function sameDice({ serial, dice }: InputEntry, rolls: RollEvent[], isOverruled = false): Script {
  const faces = [...dice];
  return {
    serial,
    nextRoll: () => rolls.shift(),
    faces(sides, draw) {
      const logged = isOverruled && !rolls.length ? undefined : faces.shift();
      if (logged && !fits(logged, sides)) refuse('wrong-dice', 'It would roll other dice.');
      return logged ?? draw();
    },
  };
}

/** The events that lead from one state to another. */
function changesBetween(rules: AnyRules, from: State, to: State): GameEvent[] {
  const events: GameEvent[] = [];
  for (const id of allIds(from)) {
    const kind = knownKind(from, id);
    if (kindOf(to, id) !== kind) events.push({ type: 'removed', id, name: nameOf(from, id), kind });
  }
  for (const id of allIds(to)) {
    const kind = knownKind(to, id);
    const sheet = sheetOf(to, kind, id);
    if (kindOf(from, id) !== kind) {
      events.push({ type: 'added', kind, id, sheet });
      continue;
    }
    // A field that is stored only once it changes goes back to its default.
    const gone = Object.keys(sheetOf(from, kind, id)).filter((field) => !Object.hasOwn(sheet, field));
    const defaults: Values = Object.fromEntries(gone.map((field) => [field, readField(rules, to, id, field)]));
    storeSheet(rules, from, kind, id, { ...defaults, ...sheet }, events);
  }
  return events;
}
