import type { Shape } from 'starmoves';
import { type Entry, entryOf, sheetsOf } from '../../words.js';
import type { Screen } from '../screen.js';

/** What a text, or a key of a record, can be picked from, in the reader's language. Free text has none. */
export function choicesFor(screen: Screen, shape: Shape): Entry[] | undefined {
  const { rules, state, say } = screen;
  const worded = (from?: string) => (id: string) => inLanguage(screen, entryOf(rules, from, id));
  if (shape.type === 'text' && shape.options) return shape.options.map(worded(shape.from));
  const { refers } = shape;
  if (!refers) return undefined;
  if (refers === 'moves') return Object.keys(rules.moves).map(worded('moves'));
  if (refers === 'stats') {
    return rules.stats.map((id) => ({
      id,
      name: say((rules.fields.character[id] ?? rules.fields.ship?.[id])?.label ?? id),
    }));
  }
  const [source = '', member] = refers.split('.');
  if (member) {
    const held = Object.values(rules.catalogs[source]?.entries ?? {}).flatMap((entry) => entry[member] ?? []);
    return [...new Set(held.map(String))].map((id) => ({ id, name: id }));
  }
  return sheetsOf(state).filter(({ kind }) => (refers === 'sheet' ? kind !== 'crew' : kind === refers));
}

export function inLanguage({ say }: Screen, { id, name, text, group }: Entry): Entry {
  return { id, name: say(name), text: text && say(text), group: group && say(group) };
}

/** What a text stands for. An id that is no longer on offer, such as a removed pack's, stands for itself. */
export function chosen(screen: Screen, shape: Shape, id: string): Entry {
  if (shape.type === 'text' && shape.options) return inLanguage(screen, entryOf(screen.rules, shape.from, id));
  return choicesFor(screen, shape)?.find((choice) => choice.id === id) ?? { id, name: id };
}
