// The part of Vitest's API that the rule tests use, with Vitest's own matchers. It only collects the tests.
import { GLOBAL_EXPECT, getState, JestAsymmetricMatchers, JestChaiExpect, JestExtend, setState } from '@vitest/expect';
import * as chai from 'chai';

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);

export const expect = Object.assign((value, message) => chai.expect(value, message), chai.expect);
Object.assign(expect, globalThis[Symbol.for('asymmetric-matchers-object')]);
expect.getState = () => getState(expect);
globalThis[GLOBAL_EXPECT] = expect;
setState({ assertionCalls: 0 }, expect);

export const tests = [];

/** Some suites load their game first, so their tests are in only once these have settled. */
export const suites = [];

function withEach(declare) {
  const each = (cases) => (name, body) => {
    for (const row of cases) declare(name, () => (cases.every(Array.isArray) ? body(...row) : body(row)));
  };
  return Object.assign(declare, { each });
}

export const test = withEach((name, ...rest) =>
  tests.push({ name, run: rest.find((part) => typeof part === 'function') }),
);
export const describe = withEach((_, body) => suites.push(body()));
