import { extend, parsePack } from 'starmoves/homebrew';
import { sampleTalents, starforge } from 'starmoves/starforge';
import { describe, expect, test } from 'vitest';
import { brief, copyOf, GAMES, issuesIn, moveOf, packOf, parsed, track, withMove } from './support.js';

describe.each(GAMES.map((rules) => [rules.id, rules]))('%s', (_, rules) => {
  test('every built-in move, table, ability and catalogue entry passes after a trip through JSON, unchanged', () => {
    expect(parsed(copyOf(rules))).toEqual(copyOf(rules));
  });

  test('replacing everything with itself leaves the rules as they were', () => {
    const { moves, tables, abilities, fields } = extend(rules, copyOf(rules)).value;
    expect({ moves, tables, abilities, fields }).toEqual({
      moves: rules.moves,
      tables: rules.tables,
      abilities: rules.abilities,
      fields: rules.fields,
    });
  });
});

test("Starforge's sample talents pass with no warning", () => {
  expect(parsePack(starforge, sampleTalents)).toEqual({ ok: true, value: sampleTalents, warnings: [] });
});

describe('reading as people write', () => {
  const written = (one, minus, edge, harm, wounded, heat) =>
    withMove(
      {
        roll: edge,
        modifiers: [{ add: minus }],
        hit: [{ 'gain-momentum': one }, { gain: { [heat]: one } }, { choose: one, options: ['a', 'b'] }],
        miss: [
          { move: harm, with: { amount: one } },
          { 'mark-debility': wounded },
          { if: { 'at-least': [`$actor.${edge}`, one] } },
        ],
      },
      {
        format: one,
        fields: { character: { heat: track({ min: minus, default: one }) } },
        abilities: [
          {
            id: 'calm',
            name: 'Calm',
            adjusts: { momentumMax: one },
            modifiers: [{ stats: [edge], moves: [harm], add: one }],
          },
        ],
      },
    );
  const clean = written(1, -2, 'edge', 'endure-harm', 'wounded', 'heat');

  test('"+1" is 1, and Edge is edge', () => {
    expect(parsed(written('+1', '−2', 'Edge', 'Endure Harm', 'WOUNDED', 'Heat'))).toEqual(clean);
    expect(parsed(clean)).toEqual(clean);
  });

  test('text that only looks like a number or a name stays text', () => {
    const pack = withMove({ name: '+1', do: ['Edge', { 'add-foe': '7', with: { rank: 'epic' } }] });
    expect(parsed(pack)).toEqual(pack);
  });

  test('a name that could be either of two is refused', () => {
    const pack = withMove({ roll: 'Heat' }, { fields: { character: { heat: track(), hEAT: track() } } });
    expect(brief(issuesIn(pack))).toEqual(['unknown-stat moves.0.roll']);
  });

  test('JSON text, with or without a byte-order mark, is the same pack', () => {
    expect(parsed(JSON.stringify(clean), starforge)).toEqual(clean);
    expect(parsed(`\uFEFF${JSON.stringify(clean)}`, starforge)).toEqual(clean);
    expect(brief(issuesIn('id: mine'))).toEqual(['bad-json']);
  });

  const table = (dice, rows) =>
    packOf({ tables: [{ id: 't', name: 'T', dice, rows: rows.map((row) => ({ ...row, text: 'x' })) }] });
  test.each([
    ['d100', ['1-10', '11–50', '51-00'], [1, 10, 11, 50, 51, 100]],
    ['d100', ['01 — 98', 99, '00'], [1, 98, 99, 99, 100, 100]],
    ['d100', ['1 to 99', 0], [1, 99, 100, 100]],
    ['2d6', ['6-', '7..9', '10+'], [2, 6, 7, 9, 10, 12]],
    ['d6-3', ['-2--1', 0, '1-3'], [-2, -1, 0, 0, 1, 3]],
  ])('on %s, the ranges %j are read', (dice, ranges, ends) => {
    const spans = ranges.map((_, index) => ({ min: ends[index * 2], max: ends[index * 2 + 1] }));
    expect(
      parsed(
        table(
          dice,
          ranges.map((range) => ({ range })),
        ),
      ),
    ).toEqual(table(dice, spans));
  });
});

describe('limits', () => {
  const nested = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, 'x');
  const cyclic = { if: true };
  cyclic.then = cyclic;

  test.each([
    ['a step that holds itself', withMove({ do: cyclic }), 'too-deep'],
    ['nesting 100,000 deep', withMove({ do: nested(100_000, (inner) => [inner]) }), 'too-deep'],
    ['JSON text 100,000 deep', `{"moves":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 'too-deep'],
    ['a part shared 2^50 times', withMove({ do: nested(50, (inner) => [inner, inner]) }), 'too-large'],
    ['one long text shared many times', withMove({ do: Array(1000).fill('x'.repeat(9000)) }), 'too-large'],
    ['six million characters of JSON', ' '.repeat(6_000_000), 'too-large'],
    ['a list of a billion holes', packOf({ moves: new Array(1e9) }), 'wrong-type'],
    ['a function', withMove({ do: () => 1 }), 'wrong-type'],
    ['a date', packOf({ version: new Date(0) }), 'wrong-type'],
    ['a __proto__ key', '{"id":"a","game":"starforge","text":{"__proto__":{"name":"x"}}}', 'reserved-id'],
    ['a constructor key', packOf({ fields: { character: { constructor: track() } } }), 'reserved-id'],
    ['a path through a prototype', packOf({ text: { 'moves.__proto__.name': 'x' } }), 'unknown-text'],
    ['an inherited name', withMove({ do: { move: 'constructor' } }), 'unknown-move'],
    ['nothing', undefined, 'wrong-type'],
    ['a list', [], 'wrong-type'],
  ])('%s is refused with one issue', (_, pack, code) => {
    expect(issuesIn(pack).map((issue) => issue.code)).toEqual([code]);
    expect(extend(starforge, pack).ok).toBe(false);
  });

  test('after 200 issues, one more says that there are others', () => {
    const issues = issuesIn(
      packOf({ moves: Array.from({ length: 1000 }, (_, at) => moveOf({ id: `m${at}`, roll: 'nope' })) }),
    );
    expect(issues).toHaveLength(201);
    expect(issues.at(-1).code).toBe('too-many-issues');
  });
});
