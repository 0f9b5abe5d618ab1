import { readdirSync, readFileSync } from 'node:fs';
import { readPack } from 'starmoves/files';
import { starforge } from 'starmoves/starforge';
import { expect, test } from 'vitest';

const samples = readdirSync('src/format').flatMap((file) => {
  const comments = readFileSync(`src/format/${file}`, 'utf8').replace(/^ *\* ?/gm, '');
  return [...comments.matchAll(/^```yaml\r?\n([\s\S]*?)^```[\s\S]*?^export \w+ (\w+)/gm)].map(([, yaml, type]) => ({
    type,
    yaml,
  }));
});

test('the types that a pack author meets first each show an example', () => {
  expect(samples.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['Move', 'Step', 'Hook', 'Reaction', 'Offer', 'Amendment', 'Table']),
  );
});

test.each(samples)('the example of $type is a sound pack for Starforge', ({ yaml }) => {
  const { issues = [], warnings = [] } = readPack(starforge, `id: sample\ngame: starforge\n${yaml}`);
  expect([...issues, ...warnings]).toEqual([]);
});
