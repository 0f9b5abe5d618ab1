import { referenceOf, toHtml } from 'starmoves/reference';
import { afterAll, expect, test } from 'vitest';
import { playbooksOf } from '../../src/reference/sheets.js';
import { allRules, games } from '../reference/support.js';
import { launchChromium } from './support.js';

const browser = await launchChromium();
const page = await browser.newPage();
afterAll(() => browser.close());

async function pagesOf(document, format: 'A4' | 'Letter'): Promise<number> {
  await page.setContent(toHtml(document));
  const pdf = await page.pdf({ format });
  return [...pdf.toString('latin1').matchAll(/\/Type \/Page\b/g)].length;
}

test.each(games.map(({ rules }) => [rules.id, rules]))(
  'the moves of %s print on one or two pages',
  async (_, rules) => {
    for (const format of ['A4', 'Letter'] as const)
      expect(await pagesOf(referenceOf(rules, { sheet: 'moves' }), format)).toBeOneOf([1, 2]);
  },
);

const playbooks = Object.values(allRules).flatMap((rules) =>
  Object.keys(playbooksOf(rules)?.entries ?? {}).map((id) => [id, rules]),
);

test.each(playbooks)('the sheet of %s prints on one page', async (playbook, rules) => {
  expect(await pagesOf(referenceOf(rules, { sheet: { playbook } }), 'Letter')).toBe(1);
});
