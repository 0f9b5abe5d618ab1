import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { jsonLine, wrap } from '../../src/cli/terminal.js';
import { inEmptyFolder, write } from './support.js';

inEmptyFolder();

const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
const main = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));

function launch(...args) {
  const child = spawn(process.execPath, ['--import', tsx, main, ...args]);
  const seen = { out: '', err: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => {
    seen.out += text;
  });
  child.stderr.setEncoding('utf8').on('data', (text) => {
    seen.err += text;
  });
  return { child, seen, done: once(child, 'close').then(([code]) => ({ code, ...seen })) };
}

test('a closed pipe is no error', async () => {
  const { child, done } = launch('roll', '1000d6', '--times', '100');
  child.stdout.destroy();
  expect(await done).toMatchObject({ code: 0, err: '' });
});

test('piped lines are played, whatever ends them, and escape codes in a pack do not reach the terminal', async () => {
  write({
    'a.json': {
      id: 'a',
      game: 'starforge',
      moves: [{ id: 'm', name: 'Red\x1b[31m', trigger: 'When\x1b]0;', do: 'Done.' }],
    },
  });
  const { child, done } = launch('play', 'a.json');
  child.stdin.end('\ufeffmoves\r\nedit xp 3\r\nrules a:m');
  const { code, out } = await done;
  expect(code).toBe(0);
  expect(out).toMatch(/Red \[31m[\s\S]*marks 3 experience[\s\S]*\nDone\./);
  expect(out).not.toContain('\x1b');
});

test.skipIf(process.platform === 'win32')('Ctrl-C in the middle of a move saves it', async () => {
  const { child, seen, done } = launch('play', 'starforge');
  child.stdin.write('endure harm\n');
  while (!seen.out.includes('How much harm?')) await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await done).toMatchObject({ code: 130, err: expect.stringContaining('--resume starforge.save.json') });
  expect(JSON.parse(readFileSync('starforge.save.json', 'utf8')).moves).toHaveLength(1);
});

test.skipIf(process.platform === 'win32')('Ctrl-C stops piped play that has more lines waiting', async () => {
  const { child, seen, done } = launch('play', 'starforge');
  child.stdin.end('edit xp 1\nedit xp 2\n'.repeat(3000));
  while (!seen.out.includes('edit xp 2')) await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect((await done).code).toBe(130);
  expect(JSON.parse(readFileSync('starforge.save.json', 'utf8')).revision).toBeLessThan(6000);
});

test('JSON escapes the control codes that a terminal would obey', () => {
  expect(jsonLine('é\x9b\u202e')).toBe('"é\\u009b\\u202e"\n');
});

test('a long line breaks at spaces, and what is carried over is indented', () => {
  expect(wrap('  one two three four', 12)).toBe('  one two\n    three\n    four');
  expect(wrap('1. One  2. Two too', 14)).toBe('1. One  2. Two\n  too');
  expect(wrap('1. One one  2. Two', 14)).toBe('1. One one\n  2. Two');
  expect(wrap('x'.repeat(20), 12)).toBe('x'.repeat(20));
});
