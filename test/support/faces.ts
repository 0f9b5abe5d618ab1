/** Every way that these dice can fall. */
export function everyRoll(sides) {
  return sides.reduce(
    (rolls, size) => rolls.flatMap((faces) => Array.from({ length: size }, (_, index) => [...faces, index + 1])),
    [[]],
  );
}

/** How many of those ways give each outcome. */
export function countOutcomes(sides, judge) {
  const counts = {};
  for (const faces of everyRoll(sides)) {
    const { outcome } = judge(faces);
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

export const rankOf = (outcome) => ['miss', 'weak-hit', 'strong-hit', 'critical'].indexOf(outcome);
