import { isFromPack } from '../core/content.js';
import { isList, own, type Value, type Values } from '../core/json.js';
import { isPhrase, type Phrase, type PhraseValue, render, type Text } from '../core/phrase.js';
import { type Kind, type State, sheetIds } from '../core/sheets.js';
import type { GameEvent, Hidden, MovePlace } from '../engine/events.js';
import type { AnyRules } from '../engine/rules.js';
import { blankSheet } from '../engine/sheets/new-game.js';
import { allIds, CREW, GM, kindOf, nameOf, PARTS } from '../engine/sheets/sheets.js';
import type { RollSoFar } from '../engine/turn.js';
import { partiesTo, sheetChangedBy } from './hidden.js';
import type { Ledger } from './ledger.js';
import type { Seat } from './seat.js';

/** What stands in a sentence for a value that its reader may not see. */
const MASK = '?';

/** The move that an event belongs to, if it belongs to one. */
type Running = Omit<MovePlace, 'depth'> | undefined;

/** What the game as it stands keeps from one player, or from all of them if there is no seat. */
export class Secrets {
  /** The sheets that are hidden from this player. Reading the log backwards adds those that left while hidden. */
  readonly hidden: Record<string, Hidden[string]>;
  private readonly state: State;
  private readonly unseenNames = new Set<string>();

  constructor(
    private readonly rules: AnyRules,
    { position }: Ledger,
    private readonly seat?: Seat,
  ) {
    const { state } = position;
    this.state = state;
    this.hidden = this.hiddenOf(position.hidden);
    for (const id of allIds(state)) if (this.isUnseen(id)) this.unseenNames.add(nameOf(state, id));
    for (const id of allIds(state)) if (!this.isUnseen(id)) this.unseenNames.delete(nameOf(state, id));
  }

  isUnseen(id: unknown): boolean {
    return own(this.hidden, id as string) === 'nothing';
  }

  /** Those of these ids that are hidden, with how well. */
  among(ids: readonly unknown[]): Hidden {
    return Object.fromEntries(Object.entries(this.hidden).filter(([id]) => ids.includes(id)));
  }

  /** The state, less unseen sheets and secret fields. A sheet of which only the name shows is otherwise blank. */
  visibleState(): State {
    const { state } = this;
    const visible = { ...state, crew: this.visibleSheet('crew', CREW, state.crew) };
    for (const kind of ['character', 'ship', 'foe'] as const) {
      const sheets = state[PARTS[kind]];
      const ids = sheetIds(sheets).filter((id) => !this.isUnseen(id));
      const entries = ids.map((id, place) => {
        const { joinOrder, ...sheet } = this.visibleSheet(kind, id, sheets[id] as Values);
        // A gap in the order of joining would show that a sheet is missing.
        return [id, sheets[id]?.joinOrder && place ? { ...sheet, joinOrder: place } : sheet];
      });
      visible[PARTS[kind]] = Object.fromEntries(entries);
    }
    return visible;
  }

  /** What a player sees of one entry's events. Entries must be given newest first. */
  visibleEvents(events: readonly GameEvent[]): GameEvent[] {
    for (const event of events) {
      if (event.type !== 'removed' || !event.hidden) continue;
      Object.assign(this.hidden, this.hiddenOf(event.hidden));
      if (this.isUnseen(event.id)) this.unseenNames.add(event.name);
    }
    const visible: GameEvent[] = [];
    let during: GameEvent['during'];
    let running: Running;
    for (const event of events) {
      const { hidden: then, during: place, ...rest } = event;
      running = event.type === 'move' ? event : (place ?? running);
      // Whichever hides more counts: how things stood then, or how they stand now.
      const hidden = { ...this.among(idsIn(event)) };
      for (const [id, level] of Object.entries(this.hiddenOf(then))) hidden[id] = this.isUnseen(id) ? 'nothing' : level;
      // An event that is left out may be the one that says which move the next belong to.
      if (event.type === 'move' || event.secret || this.isUnseen(place?.actor)) during = undefined;
      else during = place ?? during;
      const seen = event.secret ? undefined : this.visibleEvent(rest as GameEvent, hidden, running);
      if (!seen) continue;
      visible.push(during ? ({ ...seen, during } as GameEvent) : seen);
      during = undefined;
    }
    return visible;
  }

  /** Masks each value of a sentence that was read from a secret field or a hidden sheet, or names an unseen one. */
  masked(words: Phrase, actor: unknown, hidden: Hidden): Phrase {
    const isSecret = (key: string): boolean => {
      const [owner, field] = key.split('.');
      if (field === undefined || field === 'name') return false;
      if (owner === 'actor' && this.holds(actor)) return false;
      const isTheirs =
        owner === CREW || ((owner === 'actor' || owner === 'ship') && actor !== GM && !own(hidden, `${actor}`));
      const kinds = isTheirs ? [] : Object.keys(hidden).flatMap((id) => kindOf(this.state, id) ?? ['ship', 'foe']);
      return this.isSecretField(field) || kinds.some((kind) => own(this.rules.fields[kind as Kind], field));
    };
    const mask = (value: PhraseValue, key: string): PhraseValue => {
      if (isList(value)) return (value as PhraseValue[]).map((item) => mask(item, key));
      if (isPhrase(value)) return this.masked(value, actor, hidden);
      // A player's own words stay, or they could guess at names to see which are masked.
      return key !== 'text' && this.unseenNames.has(value as string) ? MASK : value;
    };
    const values = Object.entries(words.values ?? {}).map(([key, value]) => [
      key,
      isSecret(key) ? MASK : mask(value, key),
    ]);
    return words.values ? { ...words, values: Object.fromEntries(values) } : words;
  }

  /** Masks the phrase that something carries, and writes its text again. */
  reworded<T extends object>(holder: T, text: string, key: string, actor: unknown, hidden: Hidden): T {
    const words = (holder as Values)[key];
    if (!isPhrase(words)) return holder;
    const masked = this.masked(words, actor, hidden);
    const written = render(masked, this.rules.phrases);
    return written === render(words, this.rules.phrases) ? holder : { ...holder, [text]: written, [key]: masked };
  }

  /** Masks the sources of a roll's modifiers and changes. They do not say who gave them, so no player is shown a secret. */
  visibleRoll<Roll extends RollSoFar & { readonly changes?: readonly object[] }>(roll: Roll, hidden: Hidden): Roll {
    const masked = (parts: readonly object[]) =>
      parts.map((part) => this.reworded(part, 'source', 'phrase', GM, hidden));
    return { ...roll, modifiers: masked(roll.modifiers), ...(roll.changes && { changes: masked(roll.changes) }) };
  }

  private visibleEvent(event: GameEvent, hidden: Hidden, running: Running): GameEvent | undefined {
    const levels = Object.values(hidden);
    if (levels.includes('nothing')) return undefined;
    const isHidden = levels.length > 0;
    switch (event.type) {
      case 'added': {
        const { joinOrder: _, ...sheet } = this.visibleSheet(event.kind, event.id, event.sheet, isHidden);
        return { ...event, sheet };
      }
      case 'change':
      case 'overflow':
        return this.shows(kindOf(this.state, event.id), event.id, event.field, isHidden) ? event : undefined;
      case 'move':
      case 'removed':
      case 'show':
        return event;
    }
    const actor = (event as Values).by ?? (event as Values).actor;
    // The game master's numbers, such as the armor of someone with no sheet, are for the rules and not for the table.
    if (this.seat && actor === GM && event.type === 'answer' && typeof event.value === 'number') return undefined;
    const isBehindScreen = isHidden && (actor === GM || own(hidden, `${actor}`));
    if (isBehindScreen && ['answer', 'choice', 'roll', 'reaction', 'overrule'].includes(event.type)) return undefined;
    if (event.type === 'roll') return this.visibleRoll(event, hidden);
    const about = event.type === 'choice' || event.type === 'answer' ? askerOf(event.key, running) : actor;
    const seen = this.reworded(event, event.type === 'reaction' ? 'label' : 'text', 'phrase', about, hidden);
    if (seen.type !== 'choice' || !seen.phrases) return seen;
    const labels = seen.phrases.map((words: Text, index) =>
      this.reworded({ label: seen.labels[index] as string, words }, 'label', 'words', about, hidden),
    );
    return { ...seen, labels: labels.map(({ label }) => label), phrases: labels.map(({ words }) => words) };
  }

  private visibleSheet(kind: Kind, id: string, sheet: Values, isHidden = Boolean(own(this.hidden, id))): Values {
    const shown = (from: Values, hide: boolean): [string, Value][] =>
      Object.entries(from).filter(([field]) => this.shows(kind, id, field, hide));
    const blank = isHidden && this.rules.fields[kind] ? shown(blankSheet(this.rules, kind, id), false) : [];
    return Object.fromEntries([...blank, ...shown(sheet, isHidden)]);
  }

  private shows(kind: Kind | undefined, id: string, field: string, isHidden: boolean): boolean {
    if (this.holds(id) || field === 'name') return true;
    return isHidden
      ? kind !== undefined && own(this.rules.fields[kind], field)?.secret === false
      : !this.isSecretField(field, kind);
  }

  /** A removed pack's field counts as secret, since nothing says any longer that it was not. */
  private isSecretField(name: string, kind?: Kind): boolean {
    const sheets = kind ? [this.rules.fields[kind]] : Object.values(this.rules.fields);
    const fields = sheets.flatMap((sheet) => own<{ secret?: boolean }>(sheet, name) ?? []);
    return fields.length ? fields.some(({ secret }) => secret) : isFromPack(name);
  }

  private holds(id: unknown): boolean {
    return (
      this.seat?.characters?.includes(id as string) === true && (kindOf(this.state, id) ?? 'character') === 'character'
    );
  }

  private hiddenOf(hidden: Hidden = {}): Record<string, Hidden[string]> {
    return Object.fromEntries(Object.entries(hidden).filter(([id]) => !this.holds(id)));
  }
}

/**
 * Whom `{actor}` stood for in a question, who need not be whoever answered it. The log does not say who held an ability
 * that asked, so such a question counts as the game master's, and shows no player a secret.
 */
function askerOf(key: string, running: Running): string {
  return running && key.startsWith(`${running.move}/`) ? running.actor : GM;
}

/** The sheets that an event itself names. */
function idsIn(event: GameEvent): unknown[] {
  const sheet = sheetChangedBy(event);
  const { actor, by, id, subject } = event as Values;
  const other = event.type === 'roll' ? event.ship : event.type === 'show' && id;
  return sheet ? [sheet] : [actor, by, subject, other, ...partiesTo([], [event])];
}
