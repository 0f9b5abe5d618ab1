import type { Value } from 'starmoves';
import { h, type View } from '../dom.js';
import { update } from '../store.js';
import { entryOf } from '../words.js';
import { fieldView, type Slot, type SlotOf } from './field.js';

const MOST_PICKS = 10;
const MOST_TIMES = 99;

type List = SlotOf<'list', readonly Value[]>;

/** A list drawn from a few known values shows them all: as switches, or as counts if a value may come twice. */
export function picksView(list: List): View | undefined {
  const { shape, value, set } = list;
  const known = picksOf(list);
  if (!set || !known.length || known.length > MOST_PICKS) return undefined;
  if (!value.every((item) => known.some(([pick]) => pick === item))) return undefined;
  const fields = known.map(([pick, label]) => {
    const others = value.filter((item) => item !== pick);
    const count = value.length - others.length;
    const setCount = (next: Value) => {
      const length = Number(next);
      if (Number.isInteger(length) && length >= 0 && length <= MOST_TIMES)
        set([...others, ...Array.from({ length }, () => pick)]);
      else update({ notice: { text: `${label} must be a whole number from 0 up to ${MOST_TIMES}.`, bad: true } });
    };
    const kind: Pick<Slot, 'shape' | 'value'> = shape.unique
      ? { shape: { type: 'flag' }, value: count > 0 }
      : { shape: { type: 'number', min: 0 }, value: count };
    return fieldView({ ...list, ...kind, label, set: setCount, changed: false });
  });
  return h('div.fields', {}, fields);
}

function picksOf({ rules, shape: { of, unique } }: List): [Value, string][] {
  // An ability needs room for its text.
  if (of.type === 'text' && of.from !== 'abilities') {
    return (of.options ?? []).map((id) => [id, entryOf(rules, of.from, id).name]);
  }
  if (of.type !== 'number' || !unique) return [];
  const { min = -Infinity, max = Infinity } = of;
  const length = max - min < MOST_PICKS ? max - min + 1 : 0;
  return Array.from({ length }, (_, index) => [min + index, String(min + index)]);
}
