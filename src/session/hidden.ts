import { refuse } from '../core/errors.js';
import type { Values } from '../core/json.js';
import { phrase } from '../core/phrase.js';
import type { State } from '../core/sheets.js';
import type { GameEvent, Hidden, Visibility } from '../engine/events.js';
import { GM, kindOf, PARTS } from '../engine/sheets/sheets.js';

// What play itself does about hidden sheets. What each seat is then shown is in secrets.ts.

/** In a game that has this move, a seat with no character makes it in the game master's place. */
export const CREATE_CHARACTER = 'create-character';

/** Who makes a move, and its `target` and `ship`: a frame, or a request's arguments. */
export interface Parties {
  readonly move: string;
  readonly actor: string;
  readonly vars: { readonly target?: unknown; readonly ship?: unknown };
}

/** The ids that a move is by, with or about. */
export function partiesTo(frames: readonly Parties[], events: readonly GameEvent[]): unknown[] {
  return [
    ...frames.flatMap(({ actor, vars }) => [actor, vars.target, vars.ship]),
    ...events.flatMap((event): readonly unknown[] =>
      event.type === 'move' ? [event.actor, event.target] : event.type === 'choice' ? event.pick : [],
    ),
  ];
}

export function hide(holder: { hidden: Hidden | undefined }, id: string, level: Visibility): void {
  const { [id]: _, ...rest } = holder.hidden ?? {};
  const hidden = level === 'all' ? rest : { ...rest, [id]: level };
  holder.hidden = Object.keys(hidden).length ? hidden : undefined;
}

/** The sheets that a player's move is played without, so that no option, default or refusal can give them away. */
export function unseenBy(hidden: Hidden, move: Parties): string[] {
  if (move.actor === GM && move.move !== CREATE_CHARACTER) return [];
  const named = partiesTo([move], []);
  return Object.keys(hidden).filter((id) => hidden[id] === 'nothing' && !named.includes(id));
}

export function withoutSheets(state: State, ids: readonly string[]): State {
  if (!ids.length) return state;
  const next = { ...state };
  for (const part of Object.values(PARTS)) {
    next[part] = Object.fromEntries(Object.entries(state[part]).filter(([id]) => !ids.includes(id)));
  }
  return next;
}

export function withSheetsBack(state: State, whole: State, ids: readonly string[]): State {
  if (!ids.length) return state;
  const taken = ids.find((id) => kindOf(state, id));
  if (taken) refuse('duplicate-id', phrase('The name {id} is taken. Pick another.', { id: taken }));
  const next = { ...state };
  for (const part of Object.values(PARTS)) {
    // Sheets from 0.1.0 go by the order of their keys, so each goes back where it was.
    const kept = Object.entries(whole[part]).filter(([id]) => ids.includes(id) || kindOf(state, id));
    next[part] = { ...Object.fromEntries(kept), ...state[part] };
  }
  return next;
}

/** The sheet that an event is a change to, if it is one. */
export function sheetChangedBy(event: GameEvent): string | undefined {
  return ['change', 'overflow', 'added', 'removed'].includes(event.type) ? ((event as Values).id as string) : undefined;
}

/** Notes on an event which hidden sheets it concerns, so that it keeps their secrets after they are shown or removed. */
export function marked(
  event: GameEvent,
  hidden: Hidden | undefined,
  parties: readonly unknown[],
  secret?: boolean,
): GameEvent {
  const sheet = sheetChangedBy(event);
  const about = Object.entries(hidden ?? {}).filter(([id]) => (sheet ? id === sheet : parties.includes(id)));
  return { ...event, ...(secret && { secret }), ...(about.length > 0 && { hidden: Object.fromEntries(about) }) };
}
