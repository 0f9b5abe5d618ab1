import { describeEvent, type GameEvent, type LogEntry, type Session } from 'starmoves';
import { type Child, h, type View } from '../dom.js';
import { nameOf } from '../words.js';
import { die, rollView } from './dice.js';

/** What came of one move with its knock-ons, or of a run of edits. */
export interface Chapter {
  readonly serial: LogEntry['serial'];
  readonly events: GameEvent[];
  readonly packs?: LogEntry['packs'];
}

export function chaptersOf(log: readonly LogEntry[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const { serial, events, packs } of log) {
    const last = chapters.at(-1);
    if (last && !packs && last.serial === serial) last.events.push(...events);
    else if (packs || events.length) chapters.push({ serial, events: [...events], packs });
  }
  return chapters;
}

/** The fields that a chapter changed, by sheet. */
export function changesIn(chapter: Chapter | undefined): Map<string, Set<string>> {
  const changed = new Map<string, Set<string>>();
  for (const event of chapter?.serial ? chapter.events : []) {
    if (event.type === 'change') changed.set(event.id, (changed.get(event.id) ?? new Set<string>()).add(event.field));
  }
  return changed;
}

/** The end of a chapter, from the last move that rolled: as much as an open question needs above it. */
export function endOf(chapter: Chapter): Chapter {
  const { events } = chapter;
  const rolled = events.findLastIndex(({ type }) => type === 'roll');
  const start = events.findLastIndex(({ type }, index) => type === 'move' && index < rolled);
  return { ...chapter, events: events.slice(Math.max(start, 0)) };
}

export function chapterView(session: Session, { serial, events, packs }: Chapter): View {
  return h(
    'ol.chapter',
    { key: serial ?? undefined },
    packs && h('li', {}, `Packs in play: ${packs.map(({ id }) => id).join(', ') || 'none'}.`),
    events.map((event) => h('li', { 'data-event': event.type }, eventView(session, event))),
  );
}

/** Moves, dice and picks are drawn. Every other event, known or not, is the library's own line. */
function eventView({ rules, state }: Session, event: GameEvent): Child {
  switch (event.type) {
    case 'move': {
      const target = event.target ? ` → ${nameOf(state, event.target)}` : '';
      const move = rules.moves[event.move];
      return [
        h('b', {}, move?.name ?? event.move),
        ' ',
        h('small', {}, nameOf(state, event.actor), target),
        move && h('p.hint.trigger', {}, `${move.trigger}. ${move.text ?? ''}`),
      ];
    }
    case 'roll':
      return rollView(event);
    case 'choice':
    case 'answer': {
      const said = event.type === 'answer' ? event.value : event.labels.join('; ') || 'nothing';
      return [h('small', {}, event.text), ` ${nameOf(state, event.by)}: ${said}`];
    }
    case 'dice':
    case 'table': {
      const dice = event.dice.map((face, index) => die(event.sides[index] ?? face, face));
      return [h('span.dice', {}, dice), describeEvent(rules, state, event)];
    }
    default:
      return describeEvent(rules, state, event);
  }
}
