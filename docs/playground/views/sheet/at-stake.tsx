import { read, type Shape, type Value, type Values } from 'starmoves';
import { sheetsOf } from '../../words.js';
import { Fold } from '../controls.js';
import { useScreen } from '../screen.js';
import { Fields, type Slot } from './field.js';

/** The progress tracks and clocks of the foes and the crew, which matter whoever's sheet is open. */
export function AtStake() {
  const { rules, state, say } = useScreen();
  const slots = sheetsOf(state)
    .filter(({ kind }) => kind === 'foe' || kind === 'crew')
    .flatMap(({ id, kind, name }) =>
      Object.entries(rules.fields[kind] ?? {}).flatMap(([key, field]) =>
        field.internal ? [] : drawnIn(field, read(rules, state, id, key), kind === 'foe' ? name : say(field.label)),
      ),
    );
  if (!slots.length) return null;
  return (
    <Fold class="group at-stake" open summary="At stake">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard too. */}
      <div tabIndex={0}>
        <Fields slots={slots} />
      </div>
    </Fold>
  );
}

/** Each track or clock in a value, at any depth, by the name of the record that holds it. */
function drawnIn(shape: Shape, value: Value | undefined, label: string, holder: Values = {}): Slot[] {
  if (value === undefined) return [];
  if (shape.type === 'list') return (value as readonly Value[]).flatMap((item) => drawnIn(shape.of, item, label));
  if (shape.type === 'record') {
    const record = value as Values;
    const members = Object.entries(shape.fields ?? {});
    return members.flatMap(([key, member]) => drawnIn(member, record[key], String(record.name || label), record));
  }
  if (shape.type !== 'number' || !shape.drawn) return [];
  return [{ shape: { ...shape, max: (holder[shape.cap ?? ''] as number | undefined) ?? shape.max }, label, value }];
}
