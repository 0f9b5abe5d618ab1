import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { inEmptyFolder, starmoves, WRECKS, write } from './support.js';

inEmptyFolder();
beforeEach(() => starmoves('play starforge --seed x --save s.json'));

const textOf = (file) => readFileSync(file, 'utf8');
const xpIn = (file) => JSON.parse(textOf(file)).state.characters.kira.xp;

/** What the save holds once another process has played this line on it. The save itself is put back. */
async function playedElsewhere(line) {
  const before = textOf('s.json');
  await starmoves('play --resume s.json', [line]);
  const after = textOf('s.json');
  write({ 's.json': before });
  return after;
}

test.each([
  ['at the same revision', ['edit xp 1', 'edit xp 2'], 2],
  ['idle, and then told to save', ['save'], 0],
])('a process that is behind (%s) keeps its own play in another file', async (_, lines, xp) => {
  const theirs = await playedElsewhere('edit xp 7');
  const { code, err } = await starmoves('play --resume s.json', [() => write({ 's.json': theirs }), ...lines]);
  expect(code).toBe(0);
  expect(err).toMatch(/s\.json has been changed by another process.*s\.save\.json[\s\S]*--resume s\.save\.json/);
  expect(textOf('s.json')).toBe(theirs);
  expect(xpIn('s.save.json')).toBe(xp);
  expect(readdirSync('.').sort()).toEqual(['s.json', 's.save.json']);
});

test('different play that reaches the revision last written is noticed too', async () => {
  const theirs = await playedElsewhere('edit xp 7');
  await starmoves('play --resume s.json', ['edit xp 1', () => write({ 's.json': theirs }), 'edit xp 2']);
  expect([xpIn('s.json'), xpIn('s.save.json')]).toEqual([7, 2]);
});

test('a lock left by a crash does not stop a save', async () => {
  write({ 's.json.starmoves-lock': '' });
  utimesSync('s.json.starmoves-lock', 0, 0);
  await starmoves('play --resume s.json', ['edit xp 1']);
  expect([xpIn('s.json'), readdirSync('.')]).toEqual([1, ['s.json']]);
});

test('a save with a comment and a trailing comma opens', async () => {
  write({ 's.json': `// tonight\n${textOf('s.json').trim().slice(0, -1)},}` });
  await starmoves('play --resume s.json', ['edit xp 1']);
  expect(xpIn('s.json')).toBe(1);
});

test.each(['s.json', 'pack.txt', 'broken.txt', 'setup.yaml'])('docs never writes over %s', async (file) => {
  write({ 'pack.txt': WRECKS, 'broken.txt': `${WRECKS}]`, 'setup.yaml': 'characters: { jo: {} }' });
  const before = textOf(file);
  expect(await starmoves(`docs starforge -o ${file}`)).toMatchObject({
    code: 1,
    err: expect.stringContaining('left as it is'),
  });
  expect(textOf(file)).toBe(before);
});

test.each(['a.md', 'a.html', 'a.json --json'])('docs writes over its own earlier %s', async (out) => {
  write({ 'pack.yaml': WRECKS });
  for (const _ of [1, 2]) expect((await starmoves(`docs pack.yaml -o ${out}`)).code).toBe(0);
});
