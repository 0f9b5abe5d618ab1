import { isList, isRecord, isSame, own, type Value } from '../core/json.js';
import type { State } from '../core/sheets.js';
import { oneLine, textOf } from '../core/text.js';
import type { ChangeEvent, GameEvent, RollEvent } from './events.js';
import { effectOf } from './reactions.js';
import type { AnyRules } from './rules.js';
import { kindOf, nameOf } from './sheets.js';

/** Puts an event in one line of plain text, with names, for a chat log. Escape it before you put it in HTML or Markdown. */
export function describeEvent(rules: AnyRules, state: State, event: GameEvent): string {
  return oneLine(describe(rules, state, event));
}

function describe(rules: AnyRules, state: State, event: GameEvent): string {
  const name = (id: string) => nameOf(state, id);
  const move = (id: string) => own(rules.moves, id)?.name ?? id;
  const label = (id: string, field: string) =>
    own(rules.fields[kindOf(state, id) ?? 'character'], field)?.label ?? field;
  switch (event.type) {
    case 'move':
      return `${name(event.actor)}: ${move(event.move)}${event.target ? `, on ${name(event.target)}` : ''}.`;
    case 'roll':
      return `${name(event.actor)} rolls ${move(event.move)}: ${describeRoll(event)}.`;
    case 'change':
      return `${name(event.id)}: ${label(event.id, event.field)} ${describeChange(event)}.`;
    case 'choice':
      return `${event.text} ${name(event.by)} picks: ${event.labels.join('; ') || 'nothing'}.`;
    case 'answer':
      return `${event.text} ${name(event.by)} says: ${event.value}`;
    case 'reaction':
      return `${name(event.by)} reacts: ${event.label}.`;
    case 'dice':
      return `${event.text} ${name(event.actor)} rolls ${event.total}.`;
    case 'table': {
      const table = own(rules.tables, event.table)?.name ?? event.table;
      return `${name(event.actor)} rolls ${event.total}${event.match ? ', a match,' : ''} on ${table}: ${event.text}`;
    }
    case 'gm-move':
      return `The GM says what ${name(event.actor)}'s miss brings.`;
    case 'overflow':
      return `${name(event.id)}: ${label(event.id, event.field)} can go no further, so ${event.lost} is lost.`;
    case 'skipped':
      return `${move(event.move)} is cut short. ${event.text}`;
    case 'added':
      return `${event.sheet.name} joins the game.`;
    case 'removed':
      return `${event.name} leaves the game.`;
    default:
      return String(event.text ?? event.type);
  }
}

function describeRoll(roll: RollEvent): string {
  const own = roll.dice.slice(0, roll.dice.length - (roll.challenge?.length ?? 0));
  const faces = own.map((face, index) => (roll.kept.includes(index) ? face : `(${face})`)).join(' ');
  const terms = [faces, ...roll.modifiers.map((modifier) => `${effectOf(modifier)} ${modifier.source}`)];
  const reasons = [
    roll.cancelled && 'negative momentum cancels the action die',
    roll.capped && 'capped at 10',
    roll.match && 'a match',
    ...roll.changes.map(({ source }) => source),
  ].filter(Boolean);
  const against = roll.challenge ? ` against ${roll.challenge.join(' and ')}` : '';
  const why = reasons.length ? ` (${reasons.join('; ')})` : '';
  return `${terms.filter(Boolean).join(', ')} = ${roll.total}${against}, ${roll.outcome.replace('-', ' ')}${why}`;
}

/** A list or record is described by what differs, since most of it seldom does. */
function describeChange({ from, to }: Pick<ChangeEvent, 'from' | 'to'>): string {
  if (isRecord(from) && isRecord(to)) {
    const keys = Object.keys({ ...from, ...to }).filter((key) => !isSame(own(from, key), own(to, key)));
    return keys
      .map((key) => `${key} ${describeChange({ from: own(from, key) ?? null, to: own(to, key) ?? null })}`)
      .join(', ');
  }
  if (!isList(from) || !isList(to)) return `${show(from)} → ${show(to)}`;
  const lost = [...from] as Value[];
  const gained = (to as Value[]).filter((entry) => {
    const index = lost.findIndex((old) => isSame(old, entry));
    return index < 0 || !lost.splice(index, 1);
  });
  const [before = null, after = null] = [lost[0], gained[0]];
  if (lost.length === 1 && gained.length === 1 && isRecord(before) && show(before) === show(after)) {
    return `(${show(after)}) ${describeChange({ from: before, to: after })}`;
  }
  return (
    [gained.length && `gains ${show(gained)}`, lost.length && `loses ${show(lost)}`].filter(Boolean).join('; ') ||
    'reordered'
  );
}

function show(value: Value): string {
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : textOf(value) || 'none';
}
