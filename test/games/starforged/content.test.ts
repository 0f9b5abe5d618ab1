import { parsePack } from 'starmoves/homebrew';
import { starforged } from 'starmoves/starforged';
import { expect, test } from 'vitest';
import { copyOf } from '../../homebrew/support.js';

test('all the content passes the pack checker, with no warning', () => {
  const { warnings, issues = warnings } = parsePack(starforged, copyOf(starforged));
  const pack = copyOf(starforged);
  expect(
    issues.map(({ path: [list, at, ...rest], message }) => `${pack[list]?.[at]?.id} ${rest.join('.')}: ${message}`),
  ).toEqual([]);
});
