// Odds worked out from the rules alone, with nothing from the library.

const gcd = (a, b) => (b ? gcd(b, a % b) : a);

export const fraction = (above, below) => `${above / gcd(above, below)}/${below / gcd(above, below)}`;

/** Counts of miss, weak hit, strong hit and critical, as fractions of their sum. */
export function fractions(...counts) {
  const all = counts.reduce((sum, count) => sum + count);
  return [0, 1, 2, 3].map((band) => fraction(counts[band] ?? 0, all));
}

export const bandsOf = (odds) => ['miss', 'weak-hit', 'strong-hit', 'critical'].map((band) => odds[band].fraction);

/** Of 600 action rolls, the misses, weak hits and strong hits. A score of s beats s − 1 faces of a d10. */
export function action(add, momentum = 0, burn = false) {
  const counts = [0, 0, 0];
  for (let die = 1; die <= 6; die++) {
    const score = Math.min(10, (die === -momentum ? 0 : die) + add);
    const beaten = Math.max(0, (burn ? Math.max(score, momentum) : score) - 1);
    counts[0] += (10 - beaten) ** 2;
    counts[1] += 2 * beaten * (10 - beaten);
    counts[2] += beaten ** 2;
  }
  return counts;
}

/** Of 36 rolls of 2d6, the count in each band. A total of t comes up 6 − |t − 7| ways. */
export function twoDice(add, critical = false) {
  const counts = [0, 0, 0, 0];
  for (let total = 2; total <= 12; total++) {
    const band = [7, 10, critical ? 13 : Infinity].filter((least) => total + add >= least).length;
    counts[band] += 6 - Math.abs(total - 7);
  }
  return counts;
}
