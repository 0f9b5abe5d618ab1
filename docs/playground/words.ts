import type { AnyRules, Issue, Kind, Modifier, State, Values } from 'starmoves';

/** One sheet of a state, with its id. */
export interface Sheet {
  readonly id: string;
  readonly kind: Kind;
  readonly name: string;
}

/** Every sheet, in the order they are shown. */
export function sheetsOf({ characters, ships, foes, crew }: State): Sheet[] {
  const part = (kind: Kind, sheets: Readonly<Record<string, Values>>) =>
    Object.entries(sheets).map(([id, sheet]) => ({ id, kind, name: String(sheet.name || id) }));
  return [...part('character', characters), ...part('ship', ships), ...part('foe', foes), ...part('crew', { crew })];
}

export function nameOf(state: State, id: string): string {
  return id === 'gm' ? 'Game master' : (sheetsOf(state).find((sheet) => sheet.id === id)?.name ?? id);
}

/** The name and text of an id that a field draws `from` the rules' content. */
export function entryOf(rules: AnyRules, from: string | undefined, id: string): { name: string; text?: string } {
  const content = from === 'abilities' || from === 'moves' || from === 'tables' ? rules[from] : undefined;
  const entries = content ?? rules.catalogs[from ?? '']?.entries ?? {};
  const entry = Object.hasOwn(entries, id) ? entries[id] : undefined;
  const text = entry && 'text' in entry && typeof entry.text === 'string' ? entry.text : undefined;
  return { name: entry?.name ?? inWords(id), text };
}

/** `weak-hit` becomes `Weak hit`, and `lifeSupport` becomes `Life support`. */
export function inWords(id: string): string {
  const words = id.replaceAll('-', ' ').replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function effectOf({ add, advantage, disadvantage }: Modifier): string {
  return [add !== undefined && signed(add), advantage && 'Advantage', disadvantage && 'Disadvantage']
    .filter(Boolean)
    .join(', ');
}

/** Where an issue lies, as in `moves[0].roll`. */
export function placeOf({ path }: Issue): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key)).join('');
}
