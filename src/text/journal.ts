import { copy, type Values } from '../core/json.js';
import type { State } from '../core/sheets.js';
import { oneLine } from '../core/text.js';
import type { GameEvent } from '../engine/events.js';
import { kindOf, PARTS, sheetOf } from '../engine/sheets/sheets.js';
import { ledgerOf, packNames } from '../session/ledger.js';
import { readLog } from '../session/log.js';
import type { Session } from '../session/session.js';
import { describeEvent } from './describe-event.js';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/**
 * Writes a session's log as Markdown: a heading for each move, and a line for each thing that came of it. It is told
 * from the logged events, so it says what happened then, whatever the rules are now. Names and players' text stay plain text.
 *
 * @example
 * ```ts
 * import { createSession, play, writeJournal } from 'starmoves';
 * import { sampleGame, starforge } from 'starmoves/starforge';
 *
 * const session = createSession(starforge, sampleGame(), { seed: 'rockstorm' });
 * const result = play(session, { move: 'face-danger', actor: 'kira', args: { stat: 'edge' } });
 * if (result.ok) console.log(writeJournal(result.value, { title: 'The Reliquary' }));
 * ```
 */
export function writeJournal(session: Session, { title }: { readonly title?: string } = {}): string {
  const { rules } = session;
  const cast = copy(ledgerOf(session).origin.position.state);
  const tell = (event: GameEvent) => {
    const line = plainText(describeEvent(rules, cast, event));
    follow(cast, event);
    return line;
  };
  const lines = [`# ${plainText(title ?? rules.name)}`];
  const headings = new Map<number, string>();
  let section: number | string | undefined;
  for (const { input, serial, packs, events } of readLog(session)) {
    const told = events.map(tell);
    const about = serial ?? (packs ? 'The rules change' : 'At the table');
    let heading = typeof about === 'string' ? about : `${headings.get(about) ?? 'A move in progress'} (continued)`;
    if (serial && input && 'move' in input && events[0]?.type === 'move') {
      heading = (told.shift() as string).replace(/\.$/, '');
      headings.set(serial, heading);
    } else if (packs) told.unshift(plainText(`Packs in play: ${packNames(packs)}.`));
    else if (!told.length) continue;
    if (about !== section) lines.push(...(lines.at(-1) ? [''] : []), `## ${heading}`, '');
    section = about;
    for (const line of told) lines.push(`- ${line}`);
  }
  return `${lines.join('\n').trimEnd()}\n`;
}

/** Keeps track of who has joined and of what everyone is called, so that each line has the names of its day. */
function follow(cast: State, event: GameEvent): void {
  if (event.type === 'added' && event.kind !== 'crew') {
    // Those who have left stay on, since later lines may name them, until someone else takes their id.
    for (const part of Object.values(PARTS)) delete (cast[part] as Record<string, Values>)[event.id];
    Object.assign(cast[PARTS[event.kind]], { [event.id]: { name: event.sheet.name } });
  } else if (event.type === 'change' && event.field === 'name') {
    const kind = kindOf(cast, event.id);
    if (kind) Object.assign(sheetOf(cast, kind, event.id), { name: event.to });
  }
}

/** Escapes all that Markdown or its common extensions would take for markup, HTML, a link or the start of a list. */
function plainText(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]#|~$@{}]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&')
    .replace(/[&<>]/g, (character) => ENTITIES[character] as string);
}
