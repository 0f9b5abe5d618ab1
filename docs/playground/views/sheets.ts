import { abilitiesOf, type Field, read, type Session, type Value } from 'starmoves';
import { removeSheet, send } from '../actions.js';
import { h, type On, type View } from '../dom.js';
import { type App, update } from '../store.js';
import { type Sheet, sheetsOf } from '../words.js';
import { button } from './controls.js';
import { fieldsView, type Slot } from './field.js';

/** The fields that the engine puts on every game's sheets, which matter less than the game's own. */
const HOUSEKEEPING = ['abilities', 'modifiers', 'away', 'muted', 'used'];

/** A tab for each sheet, and the chosen one in full. `changed` holds what the last move did, by sheet and field. */
export function sheetsView(app: App, session: Session, changed: ReadonlyMap<string, ReadonlySet<string>>): View[] {
  const sheets = sheetsOf(session.state);
  const shown = sheets.find(({ id }) => id === app.sheet) ?? (sheets[0] as Sheet);
  const tab = ({ id, kind, name }: Sheet) =>
    button(name, () => update({ sheet: id, ...(kind === 'character' && { actor: id }) }), {
      key: id,
      'data-kind': kind,
      'aria-pressed': id === shown.id,
      class: id !== shown.id && changed.has(id) && 'news',
    });
  return [
    h(
      'div.tabs',
      { role: 'group', 'aria-label': 'Sheet to show' },
      sheets.map(tab),
      button('+', () => update({ dialog: 'sheet' }), { 'aria-label': 'Add a sheet', title: 'Add a sheet' }),
    ),
    sheetView(session, shown, changed.get(shown.id)),
  ];
}

function sheetView({ rules, state }: Session, sheet: Sheet, changed?: ReadonlySet<string>): View {
  const { id, kind, name } = sheet;
  const fields = rules.fields[kind] ?? {};
  const held = abilitiesOf(rules, state, id).map((ability) => ability.id);
  const shown = Object.entries(fields)
    .filter(([key, { ability }]) => key !== 'name' && (!ability || held.includes(ability)))
    .sort(([a], [b]) => HOUSEKEEPING.indexOf(a) - HOUSEKEEPING.indexOf(b));

  const slotFor = ([key, field]: [string, Field]): Slot => {
    const cap = field.type === 'number' && field.cap ? { max: read(rules, state, id, field.cap) as number } : {};
    return {
      rules,
      state,
      shape: { ...field, ...cap },
      label: field.label,
      value: read(rules, state, id, key),
      set: field.readOnly ? undefined : (value: Value) => send({ edit: id, fields: { [key]: value } }),
      changed: changed?.has(key),
      stat: rules.stats.includes(key) && field.type === 'number' && !field.cap,
    };
  };
  // Fields with no heading come after those with one, and before the settings for the table.
  const last = ['', fields.away?.group];
  const headings = [...new Set(shown.map(([, field]) => field.group ?? ''))].sort(
    (a, b) => last.indexOf(a) - last.indexOf(b),
  );
  const groups = headings.map((group) => {
    const members = shown.filter(([, field]) => (field.group ?? '') === group);
    const body = fieldsView(members.map(slotFor));
    if (!group) return h('div.group', {}, body);
    return h('details.group', { key: group, open: !last.includes(group) }, h('summary', {}, group), body);
  });
  const rename = (event: On<HTMLInputElement>) => send({ edit: id, fields: { name: event.currentTarget.value } });

  return h(
    'article.sheet',
    { key: id, 'aria-label': `${name}'s sheet` },
    h(
      'header',
      {},
      h('input', { type: 'text', 'aria-label': 'Name', value: name, onchange: rename }),
      h('span.caption', {}, kind),
    ),
    groups,
    kind !== 'crew' && button(`Remove ${name} from the game`, () => removeSheet(sheet), { class: 'quiet' }),
  );
}
