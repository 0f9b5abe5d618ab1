import { base2d6 } from 'starmoves/homebrew';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { brief, issuesIn, parsed, withMove, yamlPack } from './support.js';

const move = (keys) => yamlPack(`moves: [{ id: act, name: Act, trigger: When you act, ${keys} }]`);
const table = (keys) => yamlPack(`tables: [{ id: luck, name: Luck, ${keys} }]`);
const faults = (pack) => brief(issuesIn(pack, base2d6));

describe('a move as designers type it', () => {
  test.each([
    ['roll: slick, 10+: A, 7-9: B, 6-: C', 'roll: slick, strong-hit: A, weak-hit: B, miss: C'],
    ['Roll: slick, Strong Hit: A, 7–9: B, Miss: C', 'roll: slick, strong-hit: A, weak-hit: B, miss: C'],
    ['roll: slick, 6-: { roll: grit, 7+: A }', 'roll: slick, miss: { roll: grit, hit: A }'],
    [
      'roll: slick, 12+: A, 3-: B, 4-5: C',
      'roll: slick, bands: [{ min: 12, do: A }, { max: 3, do: B }, { min: 4, max: 5, do: C }]',
    ],
    ['roll: +Slick', 'roll: slick'],
    ['learned: yes, bookkeeping: No', 'learned: true, bookkeeping: false'],
    ['roll: 0, modifiers: [{ advantage: yes }]', 'roll: 0, modifiers: [{ advantage: true }]'],
    ['do: [{ set: { away: no } }, { level-up: yes }]', 'do: [{ set: { away: false } }, { level-up: true }]'],
  ])('%s', (typed, clean) => {
    expect(parsed(move(typed)).moves).toEqual(move(clean).moves);
  });

  test('a mistake under a heading is reported where it was typed', () => {
    expect(faults(move('roll: slick, 7-9: { gain: { nerve: 1 } }'))).toEqual(['unknown-field moves.0.7-9.gain.nerve']);
  });

  test("so is one under a band's heading", () => {
    expect(faults(move('roll: slick, 12+: { gain: { nerve: 1 } }, 5-3: A'))).toEqual([
      'unknown-field moves.0.12+.gain.nerve',
      'impossible-range moves.0.5-3',
    ]);
  });

  test('an outcome that is given twice is a mistake', () => {
    expect(faults(move('roll: slick, miss: A, 6-: B'))).toEqual(['unknown-key moves.0.6-']);
  });

  test('10+ means nothing where the dice are not 2d6', () => {
    expect(brief(issuesIn(withMove({ roll: 'edge', '10+': 'A' })))).toEqual(['unknown-key moves.0.10+']);
  });

  test('an id may have capitals and spaces', () => {
    const { abilities, moves } = parsed({
      ...move('do: { grant: War Horse }'),
      abilities: parse('[{ id: War Horse, name: A }, { id: Warhound, name: B }]'),
    });
    expect([...abilities.map(({ id }) => id), moves[0].do.grant]).toEqual(['war-horse', 'warhound', 'war-horse']);
  });
});

describe('a table as designers type it', () => {
  test.each([
    ['dice: d6, rows: { 1-2: A, 3: B, 4+: { text: C } }', 'd6: 1-2 A, 3-3 B, 4-6 C'],
    ['rows: [A, B, { text: C }]', '1d3: 1-1 A, 2-2 B, 3-3 C'],
    ['dice: d6, rows: [A, B, C]', 'd6: 1-2 A, 3-4 B, 5-6 C'],
    ['dice: d66, rows: { 11-16: A, 21-43: B, 44-66: C }', 'd66: 11-16 A, 21-43 B, 44-66 C'],
    ['dice: d66, rows: [A, B, C, D]', 'd66: 11-23 A, 24-36 B, 41-53 C, 54-66 D'],
    ['dice: d66, rows: { 1-33: A, 34-66: B }', '1d66: 1-33 A, 34-66 B'],
    ['dice: d4+d6, rows: { 2-5: A, 6-10: B }', 'd4+d6: 2-5 A, 6-10 B'],
  ])('%s', (typed, clean) => {
    const [{ dice, rows }] = parsed(table(typed)).tables;
    expect(`${dice}: ${rows.map(({ min, max, text }) => `${min}-${max} ${text}`).join(', ')}`).toBe(clean);
  });

  test.each([
    ['dice: d6, rows: { 1-2: A, 4-6: B }', 'table-gap tables.0.rows.4-6'],
    ['dice: d66, rows: { 11-16: A, 22-66: B }', 'table-gap tables.0.rows.22-66'],
    ['dice: d66, rows: { 11-16: A, 17-20: B, 21-66: C }', 'unreachable-row tables.0.rows.17-20'],
    ['dice: d6, rows: { low: A }', 'bad-range tables.0.rows.low'],
    ['dice: d6, rows: [A, B, C, D]', 'table-gap tables.0.rows'],
    ['rows: { 1-6: A }', 'missing-key tables.0.dice'],
    ['rows: ["1-3\\tA", "4-6\\tB"]', 'bad-range tables.0.rows.0'],
  ])('%s is a mistake', (typed, issue) => {
    expect(faults(table(typed))).toEqual([issue]);
  });
});
