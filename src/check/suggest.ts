import { quote } from '../core/errors.js';

const MAX_CANDIDATES = 2000;

/** A name with its capitals, spaces and punctuation ignored, so that `Face Danger` is `face-danger`. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[\s_'’!-]/g, '');
}

/** The known name that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const wanted = fold(typed);
  let best: string | undefined;
  let least = Math.min(3, Math.floor((wanted.length + 1) / 3)) + 1;
  for (const name of known.slice(0, MAX_CANDIDATES)) {
    // Leaving off another pack's prefix is one slip.
    const slips = name.endsWith(`:${typed}`) ? 1 : slipsBetween(wanted, fold(name), least);
    if (slips < least) [best, least] = [name, slips];
  }
  return best;
}

/** What rulebooks and other tools call the format's keys, folded. */
const SYNONYMS = new Map(
  Object.entries({
    '10+': 'strong-hit',
    '79': 'weak-hit',
    '7–9': 'weak-hit',
    '6': 'miss',
    '6–': 'miss',
    '7+': 'hit',
    '13+': 'critical',
    strong: 'strong-hit',
    weak: 'weak-hit',
    description: 'text',
    result: 'text',
    title: 'name',
    stat: 'roll',
    roll: 'range',
    steps: 'do',
    effects: 'do',
  }),
);

/** The key that `typed` is most likely a slip for, or another word for. */
export function meantKey(typed: string, known: readonly string[]): string | undefined {
  return known.find((key) => key === SYNONYMS.get(fold(typed))) ?? nearest(typed, known);
}

/** The end of a message about an unknown name: the likely one, or else those that would do. */
export function hint(typed: string, known: readonly string[]): string {
  const meant = nearest(typed, known);
  if (meant) return `Did you mean ${quote(meant)}?`;
  if (!known.length) return 'There are none.';
  const names = [...new Set(known)];
  return `Use one of: ${names.slice(0, 24).join(', ')}${names.length > 24 ? ', …' : '.'}`;
}

/** How many letters must be added, dropped, changed or swapped. It gives up at `limit`. */
function slipsBetween(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) >= limit || a.length > 100) return limit;
  let older: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (older[j - 2] ?? limit) + 1 : limit;
      const changed = (last[j - 1] as number) + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min((last[j] as number) + 1, (row[j - 1] as number) + 1, changed, swapped);
    }
    if (Math.min(...row) >= limit) return limit;
    [older, last] = [last, row];
  }
  return last[b.length] as number;
}
