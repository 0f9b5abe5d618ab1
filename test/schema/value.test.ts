import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../src/check/shape/check.js';
import { valueSchema } from '../../src/check/shape/value.js';
import { conform } from '../../src/core/conform.js';
import { attempt } from '../../src/core/errors.js';

const number = { type: 'number', min: -1, max: 3 };

test.each([
  number,
  { type: 'flag' },
  { type: 'text', options: ['a', 'b'], default: '' },
  { type: 'list', of: number, max: 2, unique: true },
  { type: 'record', of: number },
  { type: 'record', fields: { a: { ...number, required: true }, b: { type: 'text', optional: true } } },
])('a stored value of %j passes just when the engine would take it', (shape) => {
  const scalar = fc.constantFrom(null, true, -2, -1, 0, 3, 4, 1.5, '', 'a', '1');
  const value = fc.oneof(
    scalar,
    fc.array(scalar, { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'constructor'), scalar),
  );
  const schema = valueSchema(shape);
  const verdicts = new Set();
  fc.assert(
    fc.property(value, (given) => {
      const isRecordWithStray = shape.fields && Object.hasOwn(Object(given), 'constructor');
      fc.pre(!isRecordWithStray);
      const { ok } = attempt(() => conform(shape, given, ['x']));
      expect(check(schema, given).issues.length === 0).toBe(ok);
      verdicts.add(ok);
    }),
    { numRuns: 300 },
  );
  expect(verdicts).toEqual(new Set([true, false]));
});

test('a record keeps a member called constructor', () => {
  expect(check(valueSchema({ type: 'record', of: number }), { constructor: 1 }).output).toEqual({ constructor: 1 });
});

test('each stray key and each bad member is an issue of its own, under the given path', () => {
  const schema = valueSchema({ type: 'record', fields: { health: number, marks: { type: 'list', of: number } } });
  expect(check(schema, { helth: 1, marks: [0, 9], zeal: 1 }, ['kira']).issues).toMatchObject([
    {
      code: 'out-of-range',
      path: ['kira', 'marks', 1],
      message: 'Entry 2 of "marks" must be a whole number from -1 up to 3, not 9.',
    },
    { code: 'unknown-key', path: ['kira', 'helth'], meant: 'health' },
    { code: 'unknown-key', path: ['kira', 'zeal'] },
  ]);
});
