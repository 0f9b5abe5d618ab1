import { addPack, addSheet, removePack, startAfresh } from '../actions.js';
import { type Child, h, type On, type View } from '../dom.js';
import { listingOf } from '../games.js';
import { type App, update } from '../store.js';
import { inWords } from '../words.js';
import { button, form, issueList, labelled } from './controls.js';

const KEYS = [
  ['1 to 9', 'Pick an option, or who acts'],
  ['0', 'Pass, or pick nothing'],
  ['Enter', 'Take the suggested answer'],
  ['R', 'Roll'],
  ['/', 'Find a move; Enter makes the first'],
  ['← →', 'Change the track in focus'],
  ['Ctrl+Z', 'Undo; with Shift, redo'],
] as const;

const DIALOGS = {
  new: ['New game', newGameForm],
  packs: ['Homebrew packs', packsForm],
  sheet: ['Add a sheet', sheetForm],
  keys: ['Keys', keyList],
} as const;

export function dialogView(app: App): Child {
  if (!app.dialog) return undefined;
  const [title, body] = DIALOGS[app.dialog];
  const close = (event: On<HTMLElement, MouseEvent>) => event.currentTarget.closest('dialog')?.close();
  return h(
    'dialog',
    { key: app.dialog, 'aria-labelledby': 'title', onclose: () => update({ dialog: undefined, issues: [] }) },
    h('header', {}, h('h2', { id: 'title' }, title), h('button.quiet', { onclick: close }, 'Close')),
    body(app),
  );
}

function newGameForm({ game }: App): View {
  const { rules, openings } = listingOf(game);
  const options = openings.map(({ name }, index) => h('option', { value: String(index) }, name));
  const begin = (data: FormData) =>
    startAfresh(openings[Number(data.get('opening'))] ?? openings[0], String(data.get('seed')), data.has('undo'));
  return form(
    {},
    begin,
    labelled('Begin with', h('select', { name: 'opening', autofocus: true }, options)),
    labelled('Seed', h('input', { type: 'text', name: 'seed', maxlength: 100, placeholder: 'Leave empty for luck' })),
    h('label', {}, h('input', { type: 'checkbox', name: 'undo', ticked: true }), ' Undo may go back past a roll'),
    h('p.hint', {}, `This takes the place of your game of ${rules.name} and its packs. Save that first to keep it.`),
    h('button.primary', {}, 'Begin'),
  );
}

function sheetForm({ game }: App): View {
  const kinds = (['character', 'ship', 'foe'] as const).filter((kind) => listingOf(game).rules.fields[kind]);
  const options = kinds.map((kind) => h('option', { value: kind }, inWords(kind)));
  return form(
    {},
    (data) => addSheet(data.get('kind') as (typeof kinds)[number], String(data.get('name'))),
    labelled('Name', h('input', { type: 'text', name: 'name', maxlength: 80, required: true, autofocus: true })),
    labelled('Kind', h('select', { name: 'kind' }, options)),
    h('button.primary', {}, 'Add'),
  );
}

function packsForm({ game, campaign, packText, issues }: App): View {
  const inPlay = campaign?.session.rules.packs.map(({ id, version }, index) =>
    h(
      'li.row',
      {},
      h('b', {}, id, version && ` ${version}`),
      button('Edit', () => update({ packText: campaign.packs[index], issues: [] }), { 'aria-label': `Edit ${id}` }),
      button('Remove', () => removePack(index), { 'aria-label': `Remove ${id}` }),
    ),
  );
  const box = h('textarea', {
    rows: 14,
    required: true,
    autofocus: true,
    spellcheck: 'false',
    value: packText,
    oninput: (event: On<HTMLTextAreaElement>) => update({ packText: event.currentTarget.value }),
  });
  return form(
    {},
    () => addPack(packText),
    h('ul.packs', {}, inPlay),
    labelled('A pack, as YAML or JSON', box),
    h('div', { role: 'alert' }, issues.length > 0 && issueList(issues)),
    h(
      'div.row',
      {},
      h('button.primary', {}, 'Check and play'),
      !packText && button('Fill in an example', () => update({ packText: examplePack(game) })),
    ),
  );
}

function examplePack(game: string): string {
  return `id: house
game: ${game}
moves:
  - id: hot-wire
    name: Hot-wire a Hatch
    trigger: When you force a sealed hatch
    group: House rules
    roll: ${listingOf(game).rules.stats[0] ?? 0}
    strong-hit: It slides open.
    weak-hit:
      choose: 1
      options:
        - { id: jam, label: It jams half open }
        - { id: alarm, label: An alarm sounds }
`;
}

function keyList(): View {
  return h(
    'dl.keys',
    {},
    KEYS.map(([key, use]) => [h('dt', {}, h('kbd', {}, key)), h('dd', {}, use)]),
  );
}
