const JUNK = [
  null,
  true,
  false,
  0,
  -0,
  1,
  -1,
  7,
  1.5,
  1e9,
  2 ** 53,
  Number.NaN,
  '',
  'x',
  'gm',
  'crew',
  '__proto__',
  'constructor',
  'toString',
  '$actor',
  '$target.name',
  '$roll',
  '{actor}',
  'a:b',
  [],
  [null],
  [[]],
  ['constructor'],
  [1, 2],
  {},
  { toString: 1 },
  { length: 2 },
  { move: 'end-session' },
  { each: 1000, do: 'x' },
  JSON.parse('{ "__proto__": { "polluted": true } }'),
];

/** A value that is unlikely to belong wherever it is put. */
export const junk = (dice) => structuredClone(dice.oneOf(JUNK));

/** Every place in some JSON, as its owner and key. */
export function slotsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsIn(value[key])]);
}

/** A copy of some JSON with one to three parts removed, renamed, nudged, or replaced by junk or by another of its parts. */
export function mutated(json, dice) {
  const copy = JSON.parse(json);
  const slots = slotsIn(copy);
  for (let count = dice.below(3); count >= 0; count--) {
    const [owner, key] = dice.oneOf(slots);
    const [otherOwner, otherKey] = dice.oneOf(slots);
    const value = owner[key];
    const how = dice.below(6);
    if (how === 0 && Array.isArray(owner)) owner.splice(Number(key), 1);
    else if (how <= 1) delete owner[key];
    else if (how === 2) owner[key] = junk(dice);
    else if (how === 3 && typeof value === 'number') owner[key] = value + dice.oneOf([-1, 1, 100]);
    else owner[how === 4 && !Array.isArray(owner) ? otherKey : key] = structuredClone(otherOwner[otherKey] ?? null);
  }
  return copy;
}
