import { expectTypeOf, test } from 'vitest';
import { main } from './fixtures/program.js';

// The import is the test: an error anywhere in the program fails the run.
test('a program written for the release still compiles', () => {
  expectTypeOf(main).returns.toEqualTypeOf<Record<string, unknown>>();
});
