import fc from 'fast-check';

const ODD = [
  undefined,
  null,
  true,
  false,
  0,
  -1,
  2,
  1.5,
  1e9,
  '',
  'kira',
  'gm',
  '$actor',
  'constructor',
  '__proto__',
  [],
  {},
];

function placesIn(value, path = []) {
  const members = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return members.flatMap(([key, member]) => [{ path: [...path, key], member }, ...placesIn(member, [...path, key])]);
}

/** Copies of some JSON with one value deleted, made odd, or swapped for another of its own values. */
export function mangled(json) {
  const place = fc.constantFrom(...placesIn(json));
  const replacement = fc.oneof(
    fc.constantFrom(...ODD),
    place.map(({ member }) => member),
  );
  return fc.tuple(place, replacement).map(([{ path }, value]) => {
    const copy = structuredClone(json);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
    return JSON.parse(JSON.stringify(copy));
  });
}
