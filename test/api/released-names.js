import { optionsIn } from './ids.js';

// Facts are a tree of names. A key that starts with `$` is a limit on its parent, and every other key is a name.

const treeOf = (record, factsOf) =>
  Object.fromEntries(Object.entries(record ?? {}).map(([name, value]) => [name, factsOf(value)]));

export const namesOf = (names) => Object.fromEntries(names.map((name) => [name, {}]));

function shapeFacts({ type, min, max, options, from, of, fields, readOnly, required, unique }) {
  const ids = options && namesOf(options.map((option) => option.id ?? option));
  // Options that come `from` somewhere are worked out in play, or are a catalogue's entries.
  const isListed = ids && !from;
  return {
    $type: type,
    ...(typeof min === 'number' && { $min: min }),
    ...(typeof max === 'number' && { $max: max }),
    ...(readOnly && { $readOnly: true }),
    ...(required && { $required: true }),
    ...(unique && { $unique: true }),
    ...(isListed && { $options: ids }),
    ...(of && { of: shapeFacts(of) }),
    ...(fields && { members: treeOf(fields, shapeFacts) }),
  };
}

/** Every name in a game's rules that a program, a pack or a save may hold, with the limits on its values. */
export function gameFacts(rules) {
  const args = ({ params }) => ({ args: treeOf(params, shapeFacts) });
  const makers = (by = 'character') => ({ anyone: ['character', 'gm'], chain: [] })[by] ?? [by];
  return {
    field: treeOf(rules.fields, (fields) => treeOf(fields, shapeFacts)),
    stat: namesOf(rules.stats),
    roll: namesOf(Object.keys(rules.rolls)),
    move: treeOf(rules.moves, (move) => ({
      ...args(move),
      by: namesOf(makers(move.by)),
      picks: namesOf(optionsIn(move)),
    })),
    table: treeOf(rules.tables, ({ dice, rows }) => ({
      $dice: dice,
      rows: namesOf(rows.flatMap(({ id }) => id ?? [])),
    })),
    ability: treeOf(rules.abilities, ({ reactions = [] }) => namesOf(reactions.map(({ id }) => id))),
    operation: treeOf(rules.operations, args),
    query: treeOf(rules.queries, args),
    setting: treeOf(rules.settings, shapeFacts),
    catalog: treeOf(rules.catalogs, ({ fields, entries }) => ({
      members: treeOf(fields, shapeFacts),
      entries: namesOf(Object.keys(entries)),
    })),
  };
}

/** The commands and their flags, from what `help(...words)` prints. */
export function commandFacts(help) {
  const commands = help()
    .match(/^Commands:\n((?: .*\n)+)/m)[1]
    .match(/(?<=^ +)\S+/gm);
  const flagsOf = (command) =>
    [...help(command).matchAll(/^ +(?:(-\w), )?(--[\w-]+)( [A-Z]+\b)?/gm)].flatMap(([, short, long, value]) =>
      [long, short].filter(Boolean).map((flag) => [flag, { $takesValue: Boolean(value) }]),
    );
  return Object.fromEntries(commands.map((command) => [command, Object.fromEntries(flagsOf(command))]));
}

function isTighter(limit, was, now) {
  if (now === undefined) return false;
  if (limit === '$min') return !(now <= was);
  if (limit === '$max') return !(now >= was);
  return limit === '$options' ? was === undefined : now !== was;
}

/** What `was` has and `now` lacks, and each limit that is tighter. */
export function brokenNames(was, now, path = []) {
  const at = (name) => [...path, name.replace(/^\$/, '')];
  const tighter = Object.keys(now)
    .filter((key) => key.startsWith('$') && isTighter(key, was[key], now[key]))
    .map((key) => `${at(key).join(' ')} was ${was[key] ?? 'not set'}, and is ${JSON.stringify(now[key])}`);
  const demanded = Object.keys(now)
    .filter((key) => now[key]?.$required && !Object.hasOwn(was, key))
    .map((key) => `${at(key).join(' ')} is new, and required`);
  const removed = Object.entries(was).flatMap(([key, facts]) => {
    if (typeof facts !== 'object') return [];
    if (Object.hasOwn(now, key)) return brokenNames(facts, now[key], at(key));
    return key.startsWith('$') ? [] : `${at(key).join(' ')} is removed`;
  });
  return [...removed, ...tighter, ...demanded];
}
