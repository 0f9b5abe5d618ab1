import type { AnyRules, Shape, State, Value, Values } from 'starmoves';
import { h, type On, type View } from '../dom.js';
import { entryOf } from '../words.js';
import { keyedView, listView, recordView } from './collections.js';
import { select } from './controls.js';
import { picksView } from './picks.js';
import { fitsPips, trackView } from './track.js';

/** A value on a sheet, at any depth, and the way to change it. */
export interface Slot<S extends Shape = Shape, V = Value> {
  readonly rules: AnyRules;
  readonly state: State;
  readonly shape: S;
  readonly label: string;
  readonly value: V;
  /** Left out for a value that is worked out from others. */
  readonly set?: (value: Value) => void;
  /** Whether the latest move changed it. */
  readonly changed?: boolean;
  /** Whether moves roll with it. */
  readonly stat?: boolean;
}

export type SlotOf<Type, V> = Slot<Extract<Shape, { type: Type }>, V>;

/** Some fields together, with like beside like: stats, then single values, then switches, then lists. */
export function fieldsView(slots: readonly Slot[]): View[] {
  const rowOf = ({ stat, shape }: Slot) => (stat ? 0 : { number: 1, text: 1, flag: 2, list: 3, record: 3 }[shape.type]);
  return [0, 1, 2, 3]
    .map((row) => h('div.fields', { key: row }, slots.filter((slot) => rowOf(slot) === row).map(fieldView)))
    .filter(({ children }) => children.length);
}

/** Draws any value from its shape alone. */
export function fieldView(slot: Slot): View {
  const { shape, value, label, changed } = slot;
  const field = (kind: string, body: View | View[]) =>
    h(`div.field.${kind}`, { key: label, class: changed && 'changed' }, body);
  const caption = h('span.caption', {}, label);
  switch (shape.type) {
    case 'number':
      return numberView({ ...slot, shape, value: value as number }, field, caption);
    case 'flag':
      return field('flag', flagView(slot));
    case 'text':
      return field(shape.options ? 'short' : 'long', [caption, textView({ ...slot, shape, value: value as string })]);
    case 'list': {
      const list = { ...slot, shape, value: value as readonly Value[] };
      return field('many', [caption, picksView(list) ?? listView(list)]);
    }
    case 'record': {
      const record = { ...slot, value: value as Values };
      return field('many', [caption, shape.fields ? recordView(record, shape.fields) : keyedView(record, shape.of)]);
    }
  }
}

/** A number to type, or to step with the arrow keys. The rules check it, and say why if they refuse it. */
function numberInput({ label, value, shape, set }: SlotOf<'number', number>): View {
  if (!set) return h('b.fixed', {}, String(value));
  const onchange = (event: On<HTMLInputElement>) => set(event.currentTarget.valueAsNumber);
  const { min, max } = shape;
  return h('input', { type: 'number', 'aria-label': label, min, max, value: String(value), onchange });
}

function numberView(slot: SlotOf<'number', number>, field: (kind: string, body: View[]) => View, caption: View): View {
  const { label, value, set } = slot;
  const { min, max } = slot.shape;
  if (slot.stat) return field('stat', [numberInput(slot), caption]);
  if (min === undefined || max === undefined || (!set && max > 10)) return field('short', [caption, numberInput(slot)]);
  if (fitsPips(min, max)) {
    const reading = h('span.reading', { 'aria-hidden': true }, h('b', {}, String(value)), ` / ${max}`);
    return field(max - min > 6 ? 'pips.wide' : 'pips', [caption, reading, trackView({ label, value, min, max, set })]);
  }
  // A limit in the hundreds is a guard, not the end of a track.
  if (max - min > 100) return field('short', [caption, numberInput(slot)]);
  const filled = `width: ${(100 * (value - min)) / (max - min)}%`;
  return field('short', [caption, numberInput(slot), h('span.gauge', {}, h('i', { style: filled }))]);
}

function flagView({ label, value, set }: Slot): View {
  const box = h('input', { type: 'checkbox', checked: value === true, disabled: !set, onchange: () => set?.(!value) });
  return h('label.toggle', {}, box, label);
}

function textView({ rules, shape, label, value, set }: SlotOf<'text', string>): View {
  const nameOf = (id: string) => (id === '' ? 'None' : entryOf(rules, shape.from, id).name);
  if (!set) return h('b.fixed', {}, shape.options ? nameOf(value) : value);
  if (!shape.options) {
    const onchange = (event: On<HTMLInputElement>) => set(event.currentTarget.value);
    return h('input', { type: 'text', 'aria-label': label, value, onchange });
  }
  const ids = new Set([...(shape.default === '' ? [''] : []), ...shape.options, value]);
  return select(
    label,
    [...ids].map((id) => [id, nameOf(id)]),
    value,
    set,
  );
}
