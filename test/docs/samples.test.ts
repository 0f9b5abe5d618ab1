import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format } from 'node:util';
import ts from 'typescript';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { allSamples } from './samples.js';

const folder = resolve('test/docs/.samples');
const samples = allSamples().map((sample, index) => ({ ...sample, file: `${folder}/${index}.ts` }));
let program = null;

beforeAll(() => {
  mkdirSync(folder, { recursive: true });
  for (const { file, code } of samples) writeFileSync(file, `${code}\nexport {};\n`);
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve('.'));
  program = ts.createProgram(
    samples.map(({ file }) => file),
    options,
  );
});
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

test('the README, the guides and the API comments all have samples', () => {
  for (const place of ['README.md', 'docs/guides', 'docs/games', 'src'])
    expect(samples.some(({ where }) => where.startsWith(place))).toBe(true);
});

test('some samples say what they print', () => {
  expect(samples.filter(({ output }) => output !== undefined).length).toBeGreaterThan(5);
});

test.each(samples)('the sample at $where compiles, runs, and prints what the page says', async ({ file, output }) => {
  const errors = ts.getPreEmitDiagnostics(program, program.getSourceFile(file));
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
  let printed = '';
  vi.spyOn(console, 'log').mockImplementation((...values) => {
    printed += `${format(...values)}\n`;
  });
  await import(file);
  if (output !== undefined) expect(printed).toBe(output);
});
