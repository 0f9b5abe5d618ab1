import { randomBytes } from 'node:crypto';

export const SEED = { value: 'SEED', help: 'Any text. The same seed rolls the same dice' } as const;

/** A seed for when none is given, short enough to type in again. */
export function freshSeed(): string {
  return randomBytes(5).toString('hex');
}
