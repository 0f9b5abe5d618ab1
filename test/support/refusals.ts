import { expect, test } from 'vitest';
import { refusal } from './script.js';

/** The row for a call that must refuse -1 as its `name`. */
export const negative = (name, act) => ['out-of-range', name, `${name} must be`, () => act(-1)];

/** Each row has a code, the path of the input at fault, words that name the cause, and the call to be refused. */
export function testRefusals(rows) {
  test.each(rows)('%s at %s: "%s"', (code, path, words, act) => {
    const error = refusal(act);
    expect([error.code, error.path.join('.')]).toEqual([code, path]);
    expect(error.message).toContain(words);
  });
}
