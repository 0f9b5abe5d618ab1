import { readdirSync, readFileSync } from 'node:fs';
import { loadSession } from 'starmoves';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { GAMES } from '../../docs/playground/games.js';
import {
  downloaded,
  finishMove,
  loadText,
  logOf,
  makeMove,
  newGame,
  noticeOf,
  pastePack,
  pick,
  press,
  questionOf,
  showSheet,
  slider,
  stored,
  trackOf,
  typeDice,
  usePlayground,
} from './playground-page.js';

const open = usePlayground();
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

async function aboutToFaceDanger() {
  const page = await open('starforge');
  await makeMove(page, 'Face Danger');
  await pick(page, 'edge');
  return page;
}

describe.each(GAMES.slice(0, 4).map(({ rules }) => [rules.name, rules] as const))('%s', (_name, rules) => {
  test('plays a dozen different moves, and a reload keeps them', async () => {
    const page = await open(rules.id);
    await newGame(page, 'an evening');
    const made = new Set();
    for (let turn = 0; made.size < 12 && turn < 30; turn++) {
      const actors = page.getByRole('group', { name: 'Who acts' }).getByRole('button');
      await actors.nth(turn % (await actors.count())).click();
      const names = await page.locator('.move:enabled:visible b').allInnerTexts();
      const name = names.find((name) => !made.has(name));
      if (!name) continue;
      made.add(name);
      await makeMove(page, name);
      await finishMove(page);
    }
    const log = await logOf(page);
    expect(made.size).toBe(12);
    for (const name of made) expect(log).toContain(name);
    expect(await page.locator('.log .outcome').count()).toBeGreaterThan(0);
    await page.reload();
    expect(await logOf(page)).toBe(log);
    expect(loadSession(rules, await downloaded(page, 'Save'))).toMatchObject({ ok: true, warnings: [] });
  });

  test('draws every field of every kind of sheet, and each list takes a new entry', async () => {
    const page = await open(rules.id);
    for (const [kind, fields] of Object.entries(rules.fields)) {
      if (kind === 'crew') await page.locator('.tabs [data-kind=crew]').click();
      else {
        await press(page, 'Add a sheet');
        await page.getByRole('dialog').getByLabel('Name').fill('Newcomer');
        await page.getByRole('dialog').getByLabel('Kind').selectOption(kind);
        await press(page, 'Add');
      }
      const drawn = await page.locator('.sheet .field > :is(.caption, .toggle)').allTextContents();
      const labels = Object.entries(fields).flatMap(([key, { label, ability }]) =>
        key === 'name' || ability ? [] : label,
      );
      expect(drawn).toEqual(expect.arrayContaining(labels));
      for (const add of await page.locator('.group > .fields > .field:has(> .entries > button.add)').all()) {
        const before = await add.locator('> .entries > .entry').count();
        await add.locator('> .entries > button.add').click();
        expect(await noticeOf(page)).toBe('');
        expect(await add.locator('> .entries > .entry').count()).toBe(before + 1);
      }
    }
  });

  test('fits a phone in every pane', async () => {
    const page = await open(rules.id, PHONE);
    const spill = () =>
      page.$$eval('html, .pane', (panes) => Math.max(...panes.map((pane) => pane.scrollWidth - pane.clientWidth)));
    expect(await spill()).toBe(0);
    await page.locator('.move').first().tap();
    expect(await spill()).toBe(0);
    await finishMove(page);
    await press(page, 'Log');
    expect(await page.locator('.pane:visible').getAttribute('aria-label')).toBe('Log');
    expect(await spill()).toBe(0);
    await press(page, 'Sheets');
    for (const tab of await page.locator('.tabs [data-kind]').all()) {
      await tab.tap();
      expect(await spill()).toBe(0);
    }
  });
});

describe('playing', () => {
  test('shows exact odds before the roll, then applies typed dice to the sheet', async () => {
    const page = await aboutToFaceDanger();
    // Scores of 4 to 9 beat 3 to 8 faces of a d10: of 600 rolls, 199 beat both and 139 beat neither.
    expect(await page.locator('.odds small').allInnerTexts()).toEqual(['199/600', '131/300', '139/600']);
    const widths = await page.$$eval('.odds .bar', (bars) =>
      bars.map((bar) => Math.round((20 * bar.children[0].clientWidth) / bar.clientWidth)),
    );
    expect(widths).toEqual([7, 9, 5]);
    await typeDice(page, [5, 2, 3]);
    const dice = await page.$$eval('.log .die', (all) => all.map((die) => die.ariaLabel));
    expect(dice).toEqual(['d6 showing 5', 'd10 showing 2', 'd10 showing 3']);
    expect(await page.locator('.log .die i').count()).toBe(5);
    expect(await page.locator('.log .outcome').innerText()).toBe('Strong hit');
    expect(await trackOf(page, 'Momentum')).toBe(3);
  });

  test("the table's Advantage rolls a third die, and the lowest is shown as dropped", async () => {
    const page = await open('starscape');
    await page.getByLabel('Dice for the next move').selectOption('advantage');
    await page.getByLabel('Bonus for the next move').selectOption('2');
    await makeMove(page, 'Scan a Situation');
    while (!(await page.locator('.prompt[data-kind=dice]').count())) await page.keyboard.press('Enter');
    await typeDice(page, [4, 1, 5]);
    await finishMove(page);
    expect(await page.locator('.log .dropped').getAttribute('aria-label')).toBe('d6 showing 1, not counted');
    expect(await logOf(page)).toContain('+2, Advantage The table');
    expect(await page.getByLabel('Dice for the next move').inputValue()).toBe('');
  });

  test('an option that leads to a roll shows its odds, and a closed one its reason', async () => {
    const page = await open('starforge');
    await newGame(page, 'ambush', 'Encounter at Rockstorm');
    await makeMove(page, 'Face Danger');
    const preview = page.locator('.option', { hasText: 'edge' }).getByRole('img');
    expect(await preview.getAttribute('aria-label')).toBe('Strong hit 33.2%, Weak hit 43.7%, Miss 23.2%');
    await pick(page, 'edge');
    await typeDice(page, [2, 4, 9]);
    expect(await page.locator('.option:disabled').innerText()).toContain('no vehicle');
  });

  test('a vote goes round the table', async () => {
    const page = await open('starscape');
    await makeMove(page, 'Trust Me');
    const asked = page.locator('.prompt .caption');
    for (let step = 0; step < 10 && !(await asked.textContent())?.includes('then'); step++) {
      if (await page.locator('.prompt[data-kind=dice]').count()) await typeDice(page, [6, 6]);
      else await page.keyboard.press('Enter');
    }
    for (const voters of ['Bram, then Suri, Oko', 'Suri, then Oko', 'Oko']) {
      expect(await asked.textContent()).toBe(voters);
      await page.keyboard.press('1');
    }
    expect(await logOf(page)).toMatch(/Bram: .*Suri: .*Oko: /s);
  });

  test('undo and redo go a decision at a time, even after a reload', async () => {
    const page = await aboutToFaceDanger();
    await typeDice(page, [5, 2, 3]);
    await page.reload();
    await press(page, 'Undo');
    expect(await questionOf(page)).toBe('Roll Face Danger.');
    expect(await trackOf(page, 'Momentum')).toBe(2);
    expect(await logOf(page)).not.toContain('Strong hit');
    await press(page, 'Redo');
    expect(await trackOf(page, 'Momentum')).toBe(3);
  });

  test('a double click answers one question, and a move can be cancelled', async () => {
    const page = await open('starforge');
    await makeMove(page, 'Face Danger');
    await page.locator('.option').nth(2).dblclick();
    expect(await questionOf(page)).toBe('Roll Face Danger.');
    await press(page, 'Cancel move');
    expect(await logOf(page)).toContain('cancelled');
  });

  test('a move is found, made, answered and undone by keyboard alone', async () => {
    const page = await open('starforge');
    await page.reload();
    await page.keyboard.press('2');
    await page.keyboard.type('/face dan\n');
    await page.keyboard.press('1');
    expect(await page.locator(':focus').innerText()).toBe('Roll');
    for (const key of ['Tab', '6', 'Tab', '1', 'Tab', '2', 'Enter']) await page.keyboard.press(key);
    expect(await logOf(page)).toMatch(/Face Danger Tomas.*Strong hit/s);
    expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Moves');
    await page.keyboard.press('Control+z');
    expect(await trackOf(page, 'Momentum')).toBe(2);
    await page.keyboard.press('Control+Shift+z');
    while ((await page.locator(':focus').getAttribute('aria-label')) !== 'Momentum')
      await page.keyboard.press('Shift+Tab');
    for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    expect(await trackOf(page, 'Momentum')).toBe(5);
  });
});

describe('sheets', () => {
  test('a pip sets its track, the last full pip clears itself, and a cap shortens the track', async () => {
    const page = await open('starforge');
    const third = slider(page, 'Health').locator('.pip').nth(2);
    await third.click();
    expect(await trackOf(page, 'Health')).toBe(3);
    await third.click();
    expect(await trackOf(page, 'Health')).toBe(2);
    await page.getByLabel('Wounded').check();
    expect(await slider(page, 'Momentum').getAttribute('aria-valuemax')).toBe('9');
  });

  test('a number that the rules refuse is put back, with the reason', async () => {
    const page = await open('starforge');
    for (const typed of ['9', '1.5', '']) {
      await page.getByLabel('Edge').fill(typed);
      await page.keyboard.press('Tab');
      expect(await noticeOf(page)).toMatch(/edge must be a whole number/);
      expect(await page.getByLabel('Edge').inputValue()).toBe('3');
      await press(page, 'Dismiss');
    }
  });

  test('an edit in the middle of a move changes its odds and keeps the focus', async () => {
    const page = await aboutToFaceDanger();
    await page.getByLabel('Edge').fill('0');
    await page.keyboard.press('Tab');
    // Scores of 1 to 6 beat both challenge dice in 0 + 1 + 4 + 9 + 16 + 25 of 600 rolls.
    expect(await page.locator('.odds small').first().innerText()).toBe('11/120');
    expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Heart');
  });

  test('an entry of a list is edited in place, and removed', async () => {
    const page = await open('starforge');
    await page.locator('summary', { hasText: 'Pistol' }).click();
    await page.getByLabel('Weapon', { exact: true }).first().fill('Flare gun');
    await press(page, 'Remove Cutting torch');
    const { state } = JSON.parse(await stored(page, 'starforge'));
    expect(state.characters.kira.weapons).toEqual([{ name: 'Flare gun', harm: 2, close: false }]);
  });

  test('a list of a few known values is drawn as switches or counts', async () => {
    const page = await open('starscape');
    await page.getByLabel('Afraid').check();
    await showSheet(page, 'Halcyon');
    for (const typed of ['2', '0.5']) {
      await page.getByLabel('Navigation', { exact: true }).fill(typed);
      await page.keyboard.press('Tab');
    }
    expect(await noticeOf(page)).toContain('whole number');
    const { state } = JSON.parse(await stored(page, 'starscape'));
    expect(state.characters.ines.marked).toContain('afraid');
    expect(state.ships.halcyon.damage).toEqual(['navigation', 'navigation']);
  });

  test('people join and leave, and their names stay text', async () => {
    const name = '<img src=x onerror=alert(1)>';
    const page = await open('starforge');
    await press(page, 'Add a sheet');
    await page.keyboard.type(`${name}\n`);
    await showSheet(page, name);
    await makeMove(page, 'Face Danger');
    await finishMove(page);
    expect(await logOf(page)).toContain(`Face Danger ${name}`);
    expect(await page.locator('main img').count()).toBe(0);
    await press(page, `Remove ${name} from the game`);
    expect(await page.locator('.segments button').allInnerTexts()).toEqual(['Kira', 'Tomas', 'Game master']);
  });
});

describe('keeping a game', () => {
  test('a save made mid-move opens in another browser, and the same dice fall', async () => {
    const page = await aboutToFaceDanger();
    const other = await open('starscape');
    await loadText(other, await downloaded(page, 'Save'));
    expect(await questionOf(other)).toBe('Roll Face Danger.');
    for (const each of [page, other]) {
      await press(each, 'Roll');
      await finishMove(each);
    }
    expect(await logOf(other)).toBe(await logOf(page));
    expect(await downloaded(other, 'Journal')).toContain('Kira rolls Face Danger');
  });

  test('a bad file is refused with the reason, and the game stays', async () => {
    const page = await aboutToFaceDanger();
    const save = await stored(page, 'starforge');
    await loadText(page, save.slice(0, 200), 'cut.json');
    expect(await noticeOf(page)).toContain('was not loaded');
    await loadText(page, save.replace('"health":5', '"health":50'), 'edited.json');
    expect(await noticeOf(page)).toContain('characters.kira.health');
    expect(await stored(page, 'starforge')).toBe(save);
  });

  test('switching games loses nothing, and a game that a new one replaced can be brought back', async () => {
    const page = await aboutToFaceDanger();
    for (const game of ['starscape', 'starforge']) await page.getByLabel('Game', { exact: true }).selectOption(game);
    await press(page, 'New');
    await page.getByLabel('Begin with').selectOption({ label: 'Encounter at Rockstorm' });
    await press(page, 'Begin');
    expect(await page.locator('.tabs').innerText()).toContain('Cultists');
    await press(page, 'Bring back the old game');
    expect(await questionOf(page)).toBe('Roll Face Danger.');
  });

  test('a stored game that will not load is left as it is until its owner replaces it', async () => {
    const page = await open('starforge');
    const broken = (await stored(page, 'starforge')).replace('"health":5', '"health":"full"');
    await page.evaluate((text) => localStorage.setItem('starmoves:starforge', text), broken);
    await page.reload();
    expect(await page.getByRole('alert').innerText()).toContain('characters.kira.health');
    expect(await downloaded(page, 'Download it')).toBe(broken);
    await page.reload();
    expect(await stored(page, 'starforge')).toBe(broken);
    await press(page, 'Replace it with a new game');
    await press(page, 'Begin');
    expect(await trackOf(page, 'Health')).toBe(5);
  });

  test('when storage is full, play goes on and the page says so', async () => {
    const page = await open('starforge');
    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
        } catch {}
      }
    });
    await makeMove(page, 'Face Danger');
    expect(await page.getByRole('alert').innerText()).toContain('not keeping the game');
    for (const game of ['starscape', 'starforge']) await page.getByLabel('Game', { exact: true }).selectOption(game);
    expect(await page.locator('.prompt').count()).toBe(1);
  });

  test('two tabs on one game stay in step', async () => {
    const page = await open('starforge');
    const second = await page.context().newPage();
    await second.goto(page.url());
    await slider(second, 'Health').locator('.pip').first().click();
    await expect.poll(() => trackOf(page, 'Health')).toBe(1);
  });
});

describe('packs', () => {
  const hotWire = (roll: string, gain = 2) => `id: house
game: starforge
moves:
  - id: hot-wire
    name: Hot-wire <b>a Hatch</b>
    trigger: When you force a sealed hatch
    roll: ${roll}
    strong-hit: { gain: { momentum: ${gain} } }
`;

  test('a bad pack shows each mistake with its place, and changes nothing', async () => {
    const page = await open('starforge');
    const before = await stored(page, 'starforge');
    await pastePack(page, hotWire('egde'));
    expect(await page.getByRole('alert').innerText()).toMatch(/moves\[0\]\.roll.*"edge"/);
    await pastePack(page, 'id: house\nid: again');
    expect(await page.getByRole('alert').innerText()).toContain('Line 2');
    expect(await stored(page, 'starforge')).toBe(before);
  });

  test('a good pack plays, outlasts a reload, travels in a save, and can be removed', async () => {
    const page = await open('starforge');
    await pastePack(page, hotWire('edge', 1));
    await pastePack(page, JSON.stringify(parse(hotWire('edge', 3))));
    await page.reload();
    const other = await open('starforge');
    await loadText(other, await downloaded(page, 'Save'));
    await makeMove(other, 'Hot-wire <b>a Hatch</b>');
    await typeDice(other, [6, 1, 2]);
    expect(await trackOf(other, 'Momentum')).toBe(5);
    await press(other, 'Packs');
    await press(other, 'Remove house');
    expect(await other.locator('.moves').innerText()).not.toContain('Hot-wire');
  });

  test('the example on offer passes its check in every game', async () => {
    const page = await open('starforge');
    for (const { rules } of GAMES) {
      await page.getByLabel('Game', { exact: true }).selectOption(rules.id);
      await press(page, 'Packs');
      await press(page, 'Fill in an example');
      await press(page, 'Check and play');
      expect(await logOf(page)).toContain('Packs in play: house');
    }
  });

  const folder = new URL('../../docs/packs/', import.meta.url);
  test.each(readdirSync(folder).filter((file) => /\.(yaml|json)$/.test(file)))('%s can be pasted', async (file) => {
    const text = readFileSync(new URL(file, folder), 'utf8');
    const { id, game } = parse(text);
    const page = await open(game);
    await pastePack(page, text);
    await page.reload();
    expect(await logOf(page)).toContain(`Packs in play: ${id}`);
  });
});
