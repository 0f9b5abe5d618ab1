/** An exact probability. */
export type Chance = {
  /** In lowest terms, such as `5/12`. Impossible is `0/1`, and certain is `1/1`. */
  readonly fraction: string;
  readonly probability: number;
};

/** An exact distribution: each result has its share of `total` equal parts. Only `chanceOf` reduces them. */
export interface Spread<T> {
  readonly shares: ReadonlyMap<T, bigint>;
  readonly total: bigint;
}

export function certain<T>(result: T): Spread<T> {
  return { shares: new Map([[result, 1n]]), total: 1n };
}

/** The distribution of picking one of these, each as often as its weight says. */
export function mix<T>(parts: readonly (readonly [Spread<T>, weight: bigint])[]): Spread<T> {
  let common = 1n;
  let weights = 0n;
  for (const [{ total }, weight] of parts) {
    common *= total / gcd(common, total);
    weights += weight;
  }
  const shares = new Map<T, bigint>();
  for (const [spread, weight] of parts) {
    const scale = (weight * common) / spread.total;
    for (const [result, share] of spread.shares) shares.set(result, (shares.get(result) ?? 0n) + share * scale);
  }
  return { shares, total: common * weights };
}

/** The distribution given that this result does not happen. If nothing else can, its total is 0. */
export function without<T>(spread: Spread<T>, result: T): Spread<T> {
  const shares = new Map(spread.shares);
  shares.delete(result);
  return { shares, total: spread.total - shareOf(spread, result) };
}

export function shareOf<T>({ shares }: Spread<T>, result: T): bigint {
  return shares.get(result) ?? 0n;
}

export function isSameSpread<T>(a: Spread<T>, b: Spread<T>): boolean {
  return [...a.shares].every(([result, share]) => share * b.total === shareOf(b, result) * a.total);
}

export function chanceOf<T>(spread: Spread<T>, result: T): Chance {
  const share = shareOf(spread, result);
  const divisor = gcd(share, spread.total);
  const [above, below] = [share / divisor, spread.total / divisor];
  // A number holds no more than 1,024 bits, so a longer fraction loses its last digits first.
  const excess = BigInt(Math.max(0, below.toString(16).length * 4 - 1000));
  return { fraction: `${above}/${below}`, probability: Number(above >> excess) / Number(below >> excess) };
}

function gcd(first: bigint, second: bigint): bigint {
  let [a, b] = [first, second];
  while (b) [a, b] = [b, a % b];
  return a;
}
