// Datasworn's ids, such as `move:starforged/combat/strike`, and the pack's ids that are made from them.

const MAX_ID = 56;

/** What an id starts with since version 0.1, by the words that stood after the package's name in 0.0.10. */
const TYPES = new Map([
  ['oracles', 'oracle_rollable'],
  ['moves', 'move'],
  ['assets', 'asset'],
  ['truths', 'truth'],
  ['collections/oracles', 'oracle_collection'],
  ['collections/moves', 'move_category'],
  ['collections/assets', 'asset_collection'],
]);

/** An id or a pattern of any version, as version 0.1 writes it. */
export function currentId(id: string): string {
  const [, owner, section = '', path = ''] = /^([^/:]+)\/((?:collections\/)?[^/]+)\/(.+)$/.exec(id) ?? [];
  const type = TYPES.get(section);
  // Sundered Isles has one with a slash where the colon belongs.
  if (!type) return id.replace(/^([a-z.]*oracle_rollable)\//, '$1:');
  const [, asset, ability, move] = /^(.+)\/abilities\/([^/]+)\/moves\/([^/]+)$/.exec(path) ?? [];
  return move ? `asset.ability.move:${owner}/${asset}.${ability}.${move}` : `${type}:${owner}/${path}`;
}

/** The package that an id is in, and the keys that lead to it there. */
export function partsOf(id: string): { owner: string; keys: string[] } {
  const [owner = '', ...keys] = pathOf(id).split(/[/.]/);
  return { owner, keys };
}

/** An id without the type in front. */
export function pathOf(id: string): string {
  return id.slice(id.indexOf(':') + 1);
}

/** In a pattern, `*` stands for any one part of an id, and `**` for any number of them. */
export function matches(pattern: string, id: string): boolean {
  const parts = id.split(/[:/.]/);
  // Each number is how many of the id's parts the pattern may have used up so far.
  let used = [0];
  for (const wanted of pattern.split(/[:/.]/)) {
    const [least] = used;
    if (least === undefined) return false;
    used =
      wanted === '**'
        ? Array.from({ length: parts.length - least + 1 }, (_, more) => least + more)
        : used.filter((at) => at < parts.length && (wanted === '*' || wanted === parts[at])).map((at) => at + 1);
  }
  return used.includes(parts.length);
}

export function kebab(text: string): string {
  return (text.toLowerCase().match(/[a-z0-9]+/g) ?? ['item']).join('-').slice(0, MAX_ID);
}

/** Gives out an id: the first of those asked for that is free, or else the last with a number. */
export type IdGiver = (...wanted: string[]) => string;

export function idGiver(): IdGiver {
  const taken = new Set(['constructor', 'prototype']);
  return (...wanted) => {
    const stems = wanted.map(kebab);
    let id = stems.find((stem) => !taken.has(stem));
    for (let count = taken.size; id === undefined || taken.has(id); count++) id = `${stems.at(-1)}-${count}`;
    taken.add(id);
    return id;
  };
}
