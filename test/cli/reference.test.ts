import { impulseDrive } from 'starmoves/impulse-drive';
import { starforge } from 'starmoves/starforge';
import { starscape } from 'starmoves/starscape';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { rulesHtml, rulesMarkdown } from '../../src/reference/index.js';
import { moveSection } from '../../src/reference/moves.js';
import { toLines } from '../../src/reference/plain.js';
import { referenceOf } from '../../src/reference/reference.js';

const linesOf = (rules, move) => toLines(moveSection(rules, { id: 'm', name: 'M', trigger: 'When', ...move }));
const told = (move, rules = starforge) => linesOf(rules, move).slice(2).join('\n');

describe.each(Object.keys(GAMES))('the reference of %s', (id) => {
  test('has every move, table, ability, field, setting, operation and query', async () => {
    const { rules } = await GAMES[id]();
    const text = toLines(referenceOf(rules)).join('\n').toLowerCase();
    const entries = [
      rules.moves,
      rules.tables,
      rules.abilities,
      ...Object.values(rules.catalogs).map(({ entries }) => entries),
    ];
    const names = entries.flatMap((some) => Object.values(some).map(({ name }) => name));
    const ids = [...Object.values(rules.fields), rules.settings, rules.operations, rules.queries].flatMap(Object.keys);
    expect([...names, ...ids].filter((name) => !text.includes(name.toLowerCase()))).toEqual([]);
  });

  test('shows players no variable, placeholder or JSON', async () => {
    const lines = toLines(referenceOf((await GAMES[id]()).rules, { forPlayers: true }));
    expect(
      lines.filter((line) => /\$[a-z]|[{}]|undefined|\[object|\bNaN\b|\b(the|a) the\b|\byou is\b/i.test(line)),
    ).toEqual([]);
  });

  test('links only to headings that it has', async () => {
    const html = rulesHtml((await GAMES[id]()).rules);
    const ids = [...html.matchAll(/ id="([^"]+)"/g)].map(([, found]) => found);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids).toEqual(expect.arrayContaining([...html.matchAll(/href="#([^"]+)"/g)].map(([, to]) => to)));
  });
});

describe('steps in words', () => {
  const amount = { type: 'number', label: 'How much?', max: 3 };

  test.each([
    [{ do: { 'gain-momentum': 2 } }, '- Take +2 momentum.'],
    [{ do: { 'gain-momentum': 2, on: '$target' } }, '- The target takes +2 momentum.'],
    [{ do: { gain: { xp: 1 }, on: '$allies' } }, '- Each of the others present gains 1 experience.'],
    [{ do: { 'begin-traversal': 1 } }, '- Begin a traversal of 1 dot.'],
    [{ params: { amount }, do: { 'lose-supply': '$amount' } }, '- How much? 0 to 3.\n- Lose that much supply.'],
    [
      { do: { 'inflict-harm': { sum: ['$actor.iron', -1] }, on: '$target' } },
      '- Inflict harm on the target equal to your iron − 1.',
    ],
    [{ do: { set: { wounded: true, dying: false } } }, '- You are now wounded and no longer dying.'],
    [
      { do: [{ let: { stake: '$actor.health' } }, { set: { health: 0 } }, { 'gain-momentum': '$stake' }] },
      '- Note your health, and call it the stake. Your health becomes 0. Take momentum equal to the stake.',
    ],
    [{ text: 'Pick:\n - one\n\n- two\nThen go.' }, 'Pick:\n- one\n- two\nThen go.'],
    [{ do: { set: { supply: 3 } } }, "- The crew's supply becomes 3."],
    [{ do: { 'give-modifier': { add: -1, lasts: 'scene', moves: ['strike'] } } }, '- Take -1 for the scene on Strike.'],
    [{ do: { move: 'endure-harm', with: { amount: 2 } } }, '- Make the move Endure Harm (2).'],
    [{ do: [{ dice: '1d6', as: 'n' }, { 'lose-momentum': '$n' }] }, '- Roll 1d6. Lose that much momentum.'],
    [{ do: { each: 2, do: { 'lose-supply': 1 } } }, '- Do this 2 times: Lose 1 supply.'],
    [
      { do: [{ let: { cost: { highest: ['edge', 'iron'] } } }, { 'lose-supply': '$cost' }] },
      '- Lose supply equal to the higher of edge and iron.',
    ],
    [
      {
        do: [
          { ask: 'Is it dark?', as: 'dark', type: 'flag' },
          { if: '$dark', then: { stop: true } },
        ],
      },
      '- Is it dark?\n- If yes, the move ends here.',
    ],
    [
      { do: [{ if: '$actor.wounded', then: 'Ow.', else: 'Fine.' }, 'Go on.'] },
      '- If you are wounded: Ow.\n- Otherwise: Fine.\n- Go on.',
    ],
    [{ do: '{actor.name} owes {target.name} $100.' }, '- Your character owes the target $100.'],
  ])('%j', (move, words) => {
    expect(told(move)).toBe(words);
  });

  test.each([
    [{ not: '$actor.initiative' }, 'you do not have initiative'],
    [{ not: '$crew.supply' }, "the crew's supply is 0"],
    [{ not: { 'at-least': ['$actor.health', 3] } }, 'your health is below 3'],
    [{ not: { 'at-most': ['$actor.health', 3] } }, 'your health is above 3'],
    [{ any: ['$actor.dead', '$actor.lost'] }, 'you are dead or lost'],
    [{ not: { any: ['$actor.dead', '$actor.lost'] } }, 'you are not dead and you are not lost'],
    [
      { all: ['$actor.initiative', { any: ['$actor.wounded', '$match'] }] },
      'you have initiative and (you are wounded or the dice match)',
    ],
    [{ not: '$standing-foes' }, 'there are no foes still standing'],
    [{ holds: 'reeling', on: '$target' }, 'the target has Reeling'],
  ])('the condition %j', (that, words) => {
    expect(linesOf(starforge, { needs: { that, else: 'No.' } })[1]).toBe(`When. Only if ${words}.`);
  });

  test("an option's effect is told unless its label tells it already", () => {
    const options = [
      { id: 'a', label: 'You stumble: −1 momentum', do: { 'lose-momentum': 1 } },
      { id: 'b', label: 'You fall: −1 momentum', do: { 'lose-momentum': 2 } },
      { id: 'c', label: 'You spill: −10 supply', do: { 'lose-supply': 1 } },
    ];
    expect(told({ do: { choose: [1, 2], options } }).split('\n')).toEqual([
      '- Choose 1 to 2:',
      '  - You stumble: −1 momentum',
      '  - You fall: −1 momentum → Lose 2 momentum.',
      '  - You spill: −10 supply → Lose 1 supply.',
    ]);
  });

  test("an argument that an operation's text passes over is still told", () => {
    const params = { amount: { type: 'number' }, times: { type: 'number', label: 'Multiplied by', default: 1 } };
    const rules = { ...starforge, operations: { burn: { text: 'burn {amount} fuel', params, run() {} } } };
    expect(told({ do: { burn: 3, with: { times: 2 } } }, rules)).toBe('- Burn 3 fuel (multiplied by: 2).');
  });

  test('translations are used', () => {
    expect(told({ do: 'It opens.' }, { ...starforge, phrases: { 'It opens.': 'Elle s’ouvre.' } })).toBe(
      '- Elle s’ouvre.',
    );
  });
});

describe('odds', () => {
  const cellAt = (rules, move, band, stat) => {
    const { head, rows } = moveSection(rules, { id: 'm', name: 'M', trigger: 'When', ...move }).parts.find(
      ({ figures }) => figures,
    );
    const cell = rows.find(([[name]]) => name === band)?.[head.indexOf(stat)];
    return cell?.map((span) => span.text ?? span).join('');
  };

  test('a 2d6 move has them with Advantage and Disadvantage', () => {
    // Of 216 falls, 77 have a best pair of 10 or more, and 11 a worst pair.
    expect(cellAt(impulseDrive, { roll: 'slick' }, 'Strong hit', '+0')).toBe('17% ▲36 ▼5');
  });

  test('13+ is a row only where the move has that band', () => {
    expect(cellAt(starscape, { roll: 'body' }, 'Critical', '+3')).toBeUndefined();
    expect(cellAt(starscape, { roll: 'body', critical: 'More.' }, 'Critical', '+3')).toMatch(/^17%/);
  });

  test('an action roll has no Advantage, and a progress roll goes by its score', () => {
    expect(cellAt(starforge, { roll: 'edge' }, 'Strong hit', '+2')).toBe('23%');
    expect(cellAt(starforge, { roll: 5, using: 'progress' }, 'Strong hit', '10')).toBe('81%');
  });

  test('a roll deep in a move is found', () => {
    expect(cellAt(starforge, { do: { if: true, then: [{ roll: 'edge' }] } }, 'Strong hit', '+2')).toBe('23%');
  });

  test('a small chance is not rounded to none', () => {
    expect(cellAt(impulseDrive, { roll: 'slick' }, 'Strong hit', '-2')).toBe('3% ▲7 ▼<1');
  });
});

describe("an author's text stays text", () => {
  const text = '<img src=x onerror="go()"> [a](https://x.test) | *b* `c`\n# d \x1b[31m';
  const move = {
    id: 'a"b',
    name: text,
    trigger: text,
    text,
    group: text,
    do: [text, { move: 'a"b' }],
    credit: { url: text },
  };
  const rules = {
    ...starforge,
    name: text,
    moves: { [move.id]: move },
    tables: { t: { id: 't', name: text, dice: 'd2', rows: [{ min: 1, max: 2, text }] } },
  };

  test('in HTML', () => {
    const html = rulesHtml(rules);
    expect(html).toContain('&#60;img src=x onerror=&#34;go()&#34;&#62;');
    for (const raw of ['<img', 'a"b', '\x1b']) expect(html).not.toContain(raw);
    expect(html).not.toMatch(/href="(?!#)|<script|<link|url\(/);
  });

  test('in Markdown', () => {
    const markdown = rulesMarkdown(rules, { forPlayers: true });
    expect(markdown).toContain(
      '| 1–2 | \\<img src=x onerror="go()"\\> \\[a\\](https\\://x.test) \\| \\*b\\* \\`c\\` \\# d  \\[31m |',
    );
    expect(markdown).not.toMatch(/(?<!\\)<|(?<!\\)\]\(http|^# d/m);
  });
});

test('Markdown links tell a move from a table of the same name', () => {
  const markdown = rulesMarkdown(starforge);
  expect(markdown).toContain('Make the move [Pay the Price](#pay-the-price)');
  expect(markdown).toContain('Roll on the table for [Pay the Price](#pay-the-price-1)');
});
