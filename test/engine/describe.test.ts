import { describeEvent, describeField, edit, judge2d6, judgeAction, judgeProgress } from 'starmoves';
import { expect, test } from 'vitest';
import { crew, toy } from './toy.js';

const rules = toy(
  {},
  { abilities: [{ id: 'charm', name: 'Lucky Charm' }], tables: [{ id: 'luck', name: 'Luck', dice: 'd100', rows: [] }] },
);
const state = crew(rules, { bo: { name: 'Bo\n\u001b[31m\u202eevil' } });
const ann = { move: 'try', actor: 'ann' };
const roll = (judged, changes = []) => ({ type: 'roll', ...ann, ...judged, changes });
const change = (field, from, to, id = 'ann') => ({ type: 'change', id, field, from, to });
const edge = (add) => [{ source: 'edge', add }];
const note = (name, size) => ({ name, size });

test.each([
  [{ type: 'move', ...ann }, 'Ann: The try.'],
  [{ type: 'move', move: 'gone', actor: 'gm', target: 'rat' }, 'The GM: gone, on Rat.'],
  [
    roll(
      judge2d6(
        [1, 4, 5],
        [
          { source: 'cool', add: -1 },
          { source: 'Help', advantage: true },
        ],
      ),
    ),
    'Ann rolls The try: (1) 4 5, -1 cool, Advantage Help = 8, weak hit.',
  ],
  [
    roll(judgeAction([3, 1, 1], edge(2), { momentum: -3 })),
    'Ann rolls The try: (3), +2 edge = 2 against 1 and 1, strong hit (negative momentum cancels the action die; a match).',
  ],
  [
    roll(judgeAction([6, 10, 4], edge(5)), [{ source: 'Luck' }]),
    'Ann rolls The try: 6, +5 edge = 10 against 10 and 4, weak hit (capped at 10; Luck).',
  ],
  [roll(judgeProgress([9, 4], 0)), 'Ann rolls The try: +0 progress = 0 against 9 and 4, miss.'],
  [change('heat', 0, 2), 'Ann: Heat 0 → 2.'],
  [change('hull', 3, 2, 'tug'), 'Tug: Hull 3 → 2.'],
  [change('dead', false, true, 'left'), 'left: Dead no → yes.'],
  [change('old', '', 'x'), 'Ann: old none → x.'],
  [change('muted', ['a', 'b'], ['b', 'c', 'd']), 'Ann: Never offer gains c, d; loses a.'],
  [change('muted', ['a', 'b'], ['b', 'a']), 'Ann: Never offer reordered.'],
  [
    change('modifiers', [{ source: 'Tip' }, { source: 'Tip' }], [{ source: 'Tip' }]),
    'Ann: Forward and ongoing loses Tip.',
  ],
  [change('notes', [note('x', 1), note('y', 1)], [note('x', 1), note('y', 2)]), 'Ann: Notes (y) Size 1 → 2.'],
  [change('notes', [note('x', 1)], [note('y', 1)]), 'Ann: Notes gains y; loses x.'],
  [
    change('used', { a: 'scene', b: 'scene' }, { b: 'scene', c: 'session' }),
    'Ann: Used up a scene → none, c none → session.',
  ],
  [{ type: 'choice', by: 'ann', text: 'Choose 2.', labels: ['Run', 'Hide'] }, 'Choose 2. Ann picks: Run; Hide.'],
  [{ type: 'choice', by: 'ann', text: 'Any?', labels: [] }, 'Any? Ann picks: nothing.'],
  [{ type: 'choice', by: 'ann', text: 'Ask.', labels: ['Why?'] }, 'Ask. Ann picks: Why?'],
  [change('abilities', ['gone:x'], ['charm']), 'Ann: Abilities gains Lucky Charm; loses gone:x.'],
  [change('muted', [], ['cy']), 'Ann: Never offer gains Cy.'],
  [change('name', 'cy', 'x'), 'Ann: Name cy → x.'],
  [
    change('notes', [note('x', 1), note('y', 1)], [note('x', 2), note('y', 3)]),
    'Ann: Notes (x) Size 1 → 2; (y) Size 1 → 3.',
  ],
  [
    change('modifiers', [], [{ source: 'Assist', advantage: true, lasts: 'roll' }]),
    'Ann: Forward and ongoing gains Advantage (Assist).',
  ],
  [{ type: 'answer', by: 'ann', text: 'How many?', value: 2 }, 'How many? Ann says: 2'],
  [{ type: 'reaction', by: 'cy', label: 'Push' }, 'Cy reacts: Push.'],
  [{ type: 'dice', actor: 'ann', text: 'Roll 1d6.', total: 4 }, 'Roll 1d6. Ann rolls 4.'],
  [
    { type: 'table', actor: 'ann', table: 'luck', total: 44, match: true, text: 'Bad.' },
    'Ann rolls 44, a match, on Luck: Bad.',
  ],
  [{ type: 'table', actor: 'ann', table: 'gone', total: 45, match: false, text: 'Bad.' }, 'Ann rolls 45 on gone: Bad.'],
  [{ type: 'gm-move', ...ann }, "The GM says what Ann's miss brings."],
  [{ type: 'overflow', id: 'crew', field: 'cash', lost: 2 }, 'Crew: Cash can go no further, so 2 is lost.'],
  [{ type: 'skipped', move: 'try', text: 'Shut.' }, 'The try is cut short. Shut.'],
  [{ type: 'added', sheet: { name: 'Di' } }, 'Di joins the game.'],
  [{ type: 'removed', name: 'Di' }, 'Di leaves the game.'],
  [{ type: 'toy:won', text: ' Won.\n' }, 'Won.'],
  [{ type: 'from-the-future' }, 'from-the-future'],
  [change('heat', 0, 1, 'bo'), 'Bo [31m evil: Heat 0 → 1.'],
])('event %# is one plain line: %j', (event, line) => {
  expect(describeEvent(rules, state, event)).toBe(line);
});

test.each([
  ['heat', 0, '0'],
  ['dead', false, 'no'],
  ['name', 'cy', 'cy'],
  ['name', 'two\nlines', 'two lines'],
  ['muted', [], 'none'],
  ['muted', ['cy', 'push'], 'Cy, push'],
  ['abilities', ['charm'], 'Lucky Charm'],
  ['notes', [note('x', 0), note('y', 2)], 'x (Size 0), y (Size 2)'],
  ['used', { cy: 'scene', push: 'session' }, 'Cy scene, push session'],
  ['modifiers', [{ source: 'Tip', add: 1 }], '+1 (Tip)'],
])('%s of %j reads %j', (field, value, text) => {
  expect(describeField(rules, edit(rules, state, 'ann', { [field]: value }), 'ann', field)).toBe(text);
});
