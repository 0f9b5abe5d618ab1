import { defaultOf, type Shape, type Shapes, type Value, type Values } from 'starmoves';
import { type Child, h, type View } from '../dom.js';
import { entryOf, inWords, nameOf, sheetsOf } from '../words.js';
import { button, form, select } from './controls.js';
import { fieldsView, fieldView, type Slot, type SlotOf } from './field.js';

/** A list: its entries, each with a way to remove it, and a way to add one. */
export function listView(slot: SlotOf<'list', readonly Value[]>): View {
  const { shape, value, label, set } = slot;
  const entries = value.map((item, index) => {
    const change = set && ((next: Value) => set(value.with(index, next)));
    const entry = {
      ...slot,
      changed: false,
      shape: shape.of,
      label: `${label} ${index + 1}`,
      value: item,
      set: change,
    };
    return entryRow(entryView(entry), titleOf(entry), set && (() => set(value.toSpliced(index, 1))));
  });
  const add = set && value.length < (shape.max ?? Infinity) && adder(slot, set);
  return h('div.entries', {}, add || (!value.length && h('small.add', {}, 'None')), entries);
}

/** A record with fixed members, each drawn as a field. */
export function recordView(slot: Slot<Shape, Values>, members: Shapes): View {
  const { value, set } = slot;
  const fields = Object.entries(members).map(([key, shape]) => {
    // An optional list that is empty is left out: "no moves" and "any move" are different things.
    const change = (next: Value) =>
      set?.(shape.optional && Array.isArray(next) && !next.length ? without(value, key) : { ...value, [key]: next });
    const label = shape.label ?? inWords(key);
    const member = value[key] ?? defaultOf(shape);
    return { ...slot, changed: false, shape, label, value: member, set: set && change };
  });
  return h('div.record', {}, fieldsView(fields));
}

/** A record with keys of the players' choosing, which are often the ids of other sheets. */
export function keyedView(slot: Slot<Shape, Values>, shape: Shape): View {
  const { state, value, label, set } = slot;
  const entries = Object.entries(value).map(([key, item]) => {
    const name = nameOf(state, key);
    const change = set && ((next: Value) => set({ ...value, [key]: next }));
    const entry = fieldView({ ...slot, changed: false, shape, label: name, value: item, set: change });
    return entryRow(entry, name, set && (() => set(without(value, key))));
  });
  const add = (text: string) => {
    const key = sheetsOf(state).find(({ name }) => name.toLowerCase() === text.toLowerCase())?.id ?? text;
    if (!Object.hasOwn(value, key)) set?.({ ...value, [key]: defaultOf(shape) });
  };
  return h('div.entries', {}, set && textAdder(label, add), entries);
}

function entryRow(body: Child, name: string, remove?: () => void): View {
  return h('div.entry', {}, body, remove && button('×', remove, { class: 'remove', 'aria-label': `Remove ${name}` }));
}

function entryView(entry: Slot): View {
  const { rules, shape, value } = entry;
  if (shape.type === 'text' && shape.options) {
    const { name, text } = entryOf(rules, shape.from, value as string);
    return h('p', {}, h('b', {}, name), text && h('small', {}, text));
  }
  if (shape.type !== 'record' || !shape.fields) return fieldView(entry);
  const record = { ...entry, value: value as Values };
  return h(
    'details',
    {},
    h('summary', {}, h('b', {}, titleOf(entry)), h('small', {}, factsOf(record, shape.fields).slice(1).join(' · '))),
    recordView(record, shape.fields),
  );
}

function titleOf(entry: Slot): string {
  const { shape, value } = entry;
  const members = shape.type === 'record' ? shape.fields : undefined;
  const title = members ? factsOf({ ...entry, value: value as Values }, members)[0] : factOf(entry);
  return title || entry.label;
}

/** A record in a few words. The first fact is its title, and empty members after it are passed over. */
function factsOf(slot: Slot<Shape, Values>, members: Shapes): string[] {
  return Object.entries(members)
    .map(([key, shape]) =>
      factOf({ ...slot, shape, label: shape.label ?? inWords(key), value: slot.value[key] ?? null }),
    )
    .filter((fact, index) => fact || index === 0);
}

function factOf(slot: Slot): string {
  const { rules, state, shape, label, value } = slot;
  if (!value || shape.type === 'record') return '';
  if (shape.type === 'text')
    return shape.options ? entryOf(rules, shape.from, String(value)).name : nameOf(state, String(value));
  if (shape.type !== 'list') return shape.type === 'flag' ? label : `${label} ${value}`;
  return (value as readonly Value[]).map((item) => factOf({ ...slot, shape: shape.of, value: item })).join(', ');
}

function adder({ rules, shape, value, label }: SlotOf<'list', readonly Value[]>, set: (value: Value) => void): Child {
  const { of } = shape;
  const add = (item: Value) => set([...value, item]);
  const name = `Add to ${label}`;
  if (of.type !== 'text') return button('+ Add', () => add(defaultOf(of)), { class: 'add', 'aria-label': name });
  if (!of.options) return textAdder(label, add);
  const open = of.options.filter((id) => !(shape.unique && value.includes(id)));
  const options = open.map((id) => [id, entryOf(rules, of.from, id).name] as const);
  return open.length > 0 && h('div.add', {}, select(name, [['', '+ Add'], ...options], '', add));
}

function textAdder(label: string, add: (text: string) => void): View {
  const submit = (data: FormData, element: HTMLFormElement) => {
    element.reset();
    const text = String(data.get('text')).trim();
    if (text) add(text);
  };
  const input = h('input', { type: 'text', name: 'text', placeholder: '+ Add', 'aria-label': `Add to ${label}` });
  return form({ class: 'add' }, submit, input);
}

function without(record: Values, key: string): Values {
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}
