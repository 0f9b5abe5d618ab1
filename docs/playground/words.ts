import type { AnyRules, Issue, Kind, Outcome, State, Values } from 'starmoves';
import type { Card } from 'starmoves/text';

/** One sheet of a state, with its id. */
export interface Sheet {
  readonly id: string;
  readonly kind: Kind;
  readonly name: string;
}

/** Something to pick from a list. */
export interface Entry {
  readonly id: string;
  readonly name: string;
  readonly text?: string;
  readonly group?: string;
  /** Why it cannot be picked now. */
  readonly closed?: string;
}

export const OUTCOMES: readonly Outcome[] = ['critical', 'strong-hit', 'weak-hit', 'miss'];

/** Every sheet, in the order they are shown. */
export function sheetsOf({ characters, ships, foes, crew }: State): Sheet[] {
  const part = (kind: Kind, sheets: Readonly<Record<string, Values>>) =>
    Object.entries(sheets).map(([id, sheet]) => ({ id, kind, name: String(sheet.name || inWords(id)) }));
  return [...part('character', characters), ...part('ship', ships), ...part('foe', foes), ...part('crew', { crew })];
}

export function nameOf(state: State, id: string): string {
  return id === 'gm' ? 'Game master' : (sheetsOf(state).find((sheet) => sheet.id === id)?.name ?? id);
}

/** An id made from a name, unlike any that is taken. */
export function freshId(name: string, taken: readonly string[]): string {
  const stem = name.toLowerCase().match(/[\p{L}\p{N}]+/u)?.[0] ?? 'new';
  let id = stem;
  for (let count = 2; taken.includes(id) || id in {}; count++) id = `${stem}-${count}`;
  return id;
}

/** What an id stands for, in a field that draws `from` the rules' content. Its words are templates. */
export function entryOf(rules: AnyRules, from: string | undefined, id: string): Entry {
  const content = from === 'abilities' || from === 'moves' || from === 'tables' ? rules[from] : undefined;
  const entries = content ?? rules.catalogs[from ?? '']?.entries ?? {};
  const entry: Partial<Record<keyof Entry, unknown>> = (Object.hasOwn(entries, id) && entries[id]) || {};
  const [name = inWords(id), text, group] = [entry.name, entry.text, entry.group].map((words) =>
    typeof words === 'string' ? words : undefined,
  );
  return { id, name, text, group };
}

/** Things under their headings, in the order that each heading first comes up. */
export function grouped<T>(items: readonly T[], headingOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) if (!groups.get(headingOf(item))?.push(item)) groups.set(headingOf(item), [item]);
  return [...groups];
}

/** Whether every word of a search is somewhere in these texts. */
export function matches(search: string, ...texts: (string | undefined)[]): boolean {
  const all = texts.join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(' ')
    .every((word) => all.includes(word));
}

/** A card's lines and knock-on moves, in the order that they happened. */
export function contentsOf({ lines, followed }: Card): (string | Card)[] {
  const contents: (string | Card)[] = [...lines];
  for (const [index, card] of followed.entries()) contents.splice((card.after ?? lines.length) + index, 0, card);
  return contents;
}

/** A card and all that followed from it, in order. */
export function withFollowed(card: Card): Card[] {
  return [card, ...card.followed.flatMap(withFollowed)];
}

/** `weak-hit` becomes `Weak hit`, and `lifeSupport` becomes `Life support`. */
export function inWords(id: string): string {
  const words = id.replaceAll('-', ' ').replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** Where an issue lies, as in `moves[0].roll`. */
export function placeOf({ path }: Issue): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key)).join('');
}
