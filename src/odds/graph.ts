import { certain, mix, type Spread } from './spread.js';

/** Where a fall of dice leads: to more dice, to an answer, or to `null` for a branch left unresolved. */
export type Target = Node | string | null;

/** A roll, with the number of ways in which it leads to each target. */
export interface Node {
  edges?: ReadonlyMap<Target, number>;
}

/** Paths longer than this are left unresolved, well before the call stack would run out. */
const MAX_DEPTH = 500;

/** The exact chance of ending at each answer. Where a roll leads straight back to itself, only the other ways count. */
export function solve(root: Target): Spread<string | null> {
  const solved = new Map<Node, Spread<string | null>>();

  function spreadOf(target: Target, depth: number): Spread<string | null> {
    if (typeof target === 'string' || target === null) return certain(target);
    const known = solved.get(target);
    if (known) return known;
    const onward = [...(target.edges ?? [])].filter(([next]) => next !== target);
    if (!onward.length || depth > MAX_DEPTH) return certain(null);
    const spread = mix(onward.map(([next, ways]) => [spreadOf(next, depth + 1), BigInt(ways)]));
    solved.set(target, spread);
    return spread;
  }

  return spreadOf(root, 0);
}
