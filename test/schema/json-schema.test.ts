import { Ajv } from 'ajv';
import { parsePack } from 'starmoves/homebrew';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/check/shape/check.js';
import { packJsonSchema } from '../../src/check/shape/json-schema.js';
import { packSchemas } from '../../src/check/shape/pack.js';
import { copyOf, EXAMPLES, example, mutant, rulesFor } from '../homebrew/support.js';
import { luck } from '../support/random-player.js';

describe.each(EXAMPLES)('the JSON Schema for the game of %s', (name) => {
  const original = example(name);
  const rules = rulesFor(original);
  const schema = packJsonSchema(rules);
  const isValid = new Ajv({ code: { optimize: false }, inlineRefs: false }).compile(schema);

  test("it accepts the example and all of the game's own content", () => {
    expect([isValid(original), isValid(copyOf(rules))]).toEqual([true, true]);
  });

  test('it and parsePack agree on shape', () => {
    const dice = luck(name);
    const shape = packSchemas(rules).pack;
    const verdicts = new Set();
    for (let count = 0; count < 150; count++) {
      const pack = mutant(original, dice);
      const { issues } = check(shape, pack);
      const valid = isValid(pack);
      expect(valid, JSON.stringify(issues[0] ?? isValid.errors?.at(-1))).toBe(issues.length === 0);
      if (!valid && count % 5 === 0) expect(parsePack(rules, pack).ok).toBe(false);
      verdicts.add(valid);
    }
    expect(verdicts.size).toBe(2);
  });

  test('it offers and describes each operation, and offers each stat', () => {
    const text = JSON.stringify(schema);
    for (const { text: about } of Object.values(rules.operations))
      expect(text).toContain(`"description":${JSON.stringify(about)}`);
    for (const stat of rules.stats) expect(text).toContain(`"${stat}"`);
  });
});
