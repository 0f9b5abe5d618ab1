import { own } from '../core/json.js';
import type { State } from '../core/sheets.js';
import { oneLine } from '../core/text.js';
import type { GameEvent, RollEvent } from '../engine/events.js';
import type { AnyRules } from '../engine/rules.js';
import { effectOf } from '../engine/run/reactions.js';
import { kindOf, nameOf } from '../engine/sheets/sheets.js';
import { describeChange } from './describe-field.js';

/** Puts an event in one line of plain text, with names, for a chat log. Escape it before you put it in HTML or Markdown. */
export function describeEvent(rules: AnyRules, state: State, event: GameEvent): string {
  return oneLine(describe(rules, state, event));
}

function describe(rules: AnyRules, state: State, event: GameEvent): string {
  const name = (id: string) => nameOf(state, id);
  const move = (id: string) => own(rules.moves, id)?.name ?? id;
  const shape = (id: string, field: string) => own(rules.fields[kindOf(state, id) ?? 'character'], field);
  const label = (id: string, field: string) => shape(id, field)?.label ?? field;
  switch (event.type) {
    case 'move':
      return stop(`${name(event.actor)}: ${move(event.move)}${event.target ? `, on ${name(event.target)}` : ''}`);
    case 'roll':
      return `${name(event.actor)} rolls ${move(event.move)}: ${describeRoll(event)}.`;
    case 'change': {
      const { id, field, from, to } = event;
      return stop(`${name(id)}: ${label(id, field)} ${describeChange(rules, state, shape(id, field), from, to)}`);
    }
    case 'choice':
      return stop(`${event.text} ${name(event.by)} picks: ${event.labels.join('; ') || 'nothing'}`);
    case 'answer':
      return `${event.text} ${name(event.by)} says: ${event.value}`;
    case 'reaction':
      return stop(`${name(event.by)} reacts: ${event.label}`);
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

/** Ends a sentence, unless the words that it ends in already do. */
function stop(text: string): string {
  return /[.?!…]$/.test(text) ? text : `${text}.`;
}
