import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import type { AnyRules, GameEvent, Prompt, Result } from 'starmoves';
import { fallenCities } from 'starmoves/fallen-cities';
import { base2d6, extend } from 'starmoves/homebrew';
import { impulseDrive } from 'starmoves/impulse-drive';
import { starforge } from 'starmoves/starforge';
import { starscape } from 'starmoves/starscape';
import { expect } from 'vitest';
import { parse } from 'yaml';

const GAMES = [base2d6, fallenCities, impulseDrive, starforge, starscape];
const KIND_OF_PART = { characters: 'character', ships: 'ship', foes: 'foe' };

export function fixture(path: string) {
  const bytes = readFileSync(new URL(`fixtures/${path}`, import.meta.url));
  const text = String(path.endsWith('.br') ? brotliDecompressSync(bytes) : bytes);
  return path.endsWith('.yaml') ? parse(text) : JSON.parse(text);
}

export function accepted<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.issues));
  return result.value;
}

/** Today's rules for a game, or for a released example pack on top of its game. */
export function rulesOf(id: string): AnyRules {
  const game = GAMES.find((rules) => rules.id === id);
  if (game) return game;
  const pack = fixture(`packs/${id}.yaml`);
  return accepted(extend(rulesOf(pack.game), pack));
}

/** The promised part of a prompt, on one line. A closed option starts with `!`. */
export function promptLine(prompt: Prompt): string {
  const options = 'options' in prompt ? prompt.options : [];
  const ids = options.map(
    (option) => `${option.closed ? '!' : ''}${option.id}${'by' in option ? `@${option.by}` : ''}`,
  );
  const { dice, pick, number, text } = (prompt.default ?? {}) as Record<string, unknown>;
  return [
    `${prompt.kind} ${prompt.key} @${prompt.waitingOn}`,
    'sides' in prompt && `d${prompt.sides.join(',d')}`,
    'min' in prompt && `${prompt.min}..${prompt.max}`,
    ids.length && `[${ids}]`,
    prompt.default && `default=${dice ?? pick ?? number ?? text}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The happenings that a state does not show, without their wording. */
export function eventLines(events: readonly GameEvent[]): string[] {
  return events.flatMap((event) => {
    if (event.type === 'move' || event.type === 'gm-move') return `${event.type} ${event.move} @${event.actor}`;
    if (event.type === 'roll') return `roll ${event.dice} ${event.total} ${event.outcome}`;
    if (event.type === 'table') return `table ${event.table} ${event.total}`;
    if (event.type === 'dice') return `dice ${event.dice} ${event.total}`;
    return event.type.includes(':') || event.type === 'skipped' ? event.type : [];
  });
}

const withFields = (sheet, fields) =>
  Object.fromEntries(Object.entries({ ...sheet, ...fields }).filter(([, value]) => value !== null));

/** Applies recorded differences. A sheet or field that is `null` is gone, and a new sheet starts from the recorded blank. */
export function changed(state, changes, blanks) {
  const next = { ...state, crew: withFields(state.crew, changes?.crew) };
  for (const [part, kind] of Object.entries(KIND_OF_PART)) {
    next[part] = { ...state[part] };
    for (const [id, fields] of Object.entries<object>(changes?.[part] ?? {})) {
      if (fields === null) delete next[part][id];
      else next[part][id] = withFields(state[part][id] ?? blanks[kind], fields);
    }
  }
  return next;
}

const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Leaves out members that came after the release. A state, a sheet and a record in a list may gain them; a map may not. */
function releasedPart(actual, recorded) {
  if (!isRecord(actual) || !isRecord(recorded)) return actual;
  const member = (key) =>
    Array.isArray(actual[key])
      ? actual[key].map((item, index) => releasedPart(item, recorded[key]?.[index]))
      : actual[key];
  return Object.fromEntries(Object.keys(recorded).map((key) => [key, member(key)]));
}

export function expectState(actual, recorded, where: string): void {
  const sheets = (part) =>
    Object.fromEntries(
      Object.entries(actual[part]).map(([id, sheet]) => [id, releasedPart(sheet, recorded[part][id])]),
    );
  const parts = Object.fromEntries(Object.keys(KIND_OF_PART).map((part) => [part, sheets(part)]));
  const crew = releasedPart(actual.crew, recorded.crew);
  // A later release may write a later format.
  expect({ format: recorded.format, game: actual.game, ...parts, crew }, where).toEqual(recorded);
}

/** The recorded events all happened, in order. Others may come between them. */
export function expectEvents(events: readonly GameEvent[], recorded: string[] = [], where = ''): void {
  const lines = eventLines(events);
  const found = lines.reduce((count, line) => count + Number(line === recorded[count]), 0);
  expect(recorded.slice(found), `${where}: missing from ${JSON.stringify(lines)}`).toEqual([]);
}
