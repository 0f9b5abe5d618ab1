import { type AvailableMove, availableMoves, type Session } from 'starmoves';
import { makeMove } from '../actions.js';
import { h, type On, type View } from '../dom.js';
import { type App, update } from '../store.js';
import { nameOf, signed } from '../words.js';
import { button, form, once, select } from './controls.js';

const ADDS = [3, 2, 1, 0, -1, -2, -3];

/** Who acts, and the moves they can make, under their headings. Closed moves come last, with the reason. */
export function movesView(app: App, { rules, state }: Session): View {
  const actors = [...Object.keys(state.characters), 'gm'];
  const actor = actors.includes(app.actor) ? app.actor : (actors[0] as string);
  const search = app.search.trim().toLowerCase();
  const all = availableMoves(rules, state, actor);
  const named = all.filter(({ name }) => name.toLowerCase().includes(search));
  const found = named.length ? named : all.filter(({ id }) => rules.moves[id]?.trigger.toLowerCase().includes(search));
  const open = found.filter(({ closed }) => !closed);
  const closed = found.filter(({ closed }) => closed);
  const groupOf = ({ id }: AvailableMove) => rules.moves[id]?.group ?? 'Other moves';
  const groups = [...new Set(open.map(groupOf))];

  const moveButton = ({ id, name, closed }: AvailableMove) =>
    button(
      [h('b', {}, name), h('small', {}, closed ?? rules.moves[id]?.trigger)],
      once(() => makeMove(id, actor)),
      { key: id, class: 'move', disabled: closed !== undefined, title: rules.moves[id]?.text },
    );
  const actorButton = (id: string, index: number) =>
    button(nameOf(state, id), () => update({ actor: id, ...(id !== 'gm' && { sheet: id }) }), {
      key: id,
      'aria-pressed': id === actor,
      'aria-keyshortcuts': index < 9 ? index + 1 : undefined,
    });
  const searchBox = h('input', {
    type: 'search',
    placeholder: 'Find a move ( / )',
    'aria-label': 'Find a move',
    'aria-keyshortcuts': '/',
    value: app.search,
    oninput: (event: On<HTMLInputElement>) => update({ search: event.currentTarget.value }),
  });

  return h(
    'section.moves',
    { 'aria-label': 'Moves', tabindex: -1, 'data-focus': true },
    h('div.segments', { role: 'group', 'aria-label': 'Who acts' }, actors.map(actorButton)),
    form(
      { class: 'row' },
      () => search && open[0] && makeMove(open[0].id, actor),
      searchBox,
      // Only a way of rolling that can drop a die has a use for Advantage.
      modifierControls(app, Object.values(rules.rolls)[0]?.keep !== undefined),
    ),
    groups.map((group) => [
      h('h3.caption', {}, group),
      h('div.grid', {}, open.filter((move) => groupOf(move) === group).map(moveButton)),
    ]),
    !found.length && h('p.hint', {}, `${nameOf(state, actor)} has no move like that.`),
    closed.length > 0 &&
      h(
        'details',
        { open: search !== '' || !open.length },
        h('summary.caption', {}, `Not just now (${closed.length})`),
        h('div.grid', {}, closed.map(moveButton)),
      ),
  );
}

function modifierControls({ add, edge }: App, hasAdvantage: boolean): (View | false)[] {
  const adds = ADDS.map((amount) => [String(amount), amount ? signed(amount) : 'No bonus'] as const);
  const edges = [
    ['', 'Plain roll'],
    ['advantage', 'Advantage'],
    ['disadvantage', 'Disadvantage'],
  ] as const;
  return [
    select('Bonus for the next move', adds, String(add), (amount) => update({ add: Number(amount) })),
    hasAdvantage &&
      select('Dice for the next move', edges, edge ?? '', (id) => update({ edge: (id || undefined) as App['edge'] })),
  ];
}
