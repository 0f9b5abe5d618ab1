function shapeOf({ type, min, max, options, from, of, fields, readOnly, optional }) {
  const range = [min, max].some((end) => typeof end === 'number')
    ? `(${[min, max].map((end) => (typeof end === 'number' ? end : ''))})`
    : '';
  const ids = options && !from ? `[${options.map((option) => option.id ?? option)}]` : '';
  return `${readOnly ? 'read-only ' : ''}${type}${range}${ids}${of ? ` of ${shapeOf(of)}` : ''}${fields ? membersOf(fields) : ''}${optional ? '?' : ''}`;
}

const membersOf = (shapes = {}) =>
  `{${Object.entries(shapes)
    .map(([name, shape]) => `${name}: ${shapeOf(shape)}`)
    .join('; ')}}`;

/** The ids of the printed options anywhere in some move data. */
export function optionsIn(data) {
  if (typeof data !== 'object' || data === null) return [];
  const own = data.choose === undefined ? [] : (data.options ?? []).map((option) => option.id ?? option);
  return [...own, ...Object.values(data).flatMap(optionsIn)];
}

const picks = (data) => (optionsIn(data).length ? ` picks ${[...new Set(optionsIn(data))]}` : '');

/** Every name in a game's rules that a program, a pack or a save may hold. */
export function idSurface(rules) {
  const each = (noun, record, describe) =>
    Object.entries(record).map(([id, value]) => `${rules.id} ${noun} ${id} ${describe(value)}`.trim());
  return [
    ...Object.entries(rules.fields).flatMap(([kind, fields]) => each(`${kind} field`, fields, shapeOf)),
    ...each('move', rules.moves, (move) => `by ${move.by ?? 'character'} ${membersOf(move.params)}${picks(move)}`),
    ...each('table', rules.tables, ({ dice, rows }) => `${dice} ${rows.flatMap(({ id }) => id ?? [])}`),
    ...each('ability', rules.abilities, ({ reactions = [] }) => reactions.map(({ id }) => id).join()),
    ...each('operation', rules.operations, ({ params }) => membersOf(params)),
    ...each('query', rules.queries, ({ params }) => membersOf(params)),
    ...each('setting', rules.settings, shapeOf),
    ...each('catalog', rules.catalogs, ({ fields, entries }) => `${membersOf(fields)} ${Object.keys(entries)}`),
  ].sort();
}
