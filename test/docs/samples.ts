import { readdirSync, readFileSync } from 'node:fs';

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending) && !name.includes('node_modules'))
    .map((name) => `${folder}/${name}`);

/** A `ts` block, and the `output` block that follows it if there is one. */
const SAMPLE = /^```ts\n([\s\S]*?)^```\n(?:\n```output\n([\s\S]*?)^```$)?/gm;

function samplesIn(file, text) {
  return [...text.matchAll(SAMPLE)].map(({ 1: code, 2: output, index }) => ({
    where: `${file}:${text.slice(0, index).split('\n').length}`,
    code,
    output,
  }));
}

const textOf = (file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n');

/** Every TypeScript sample in the README, the docs and the source's doc comments. */
export function allSamples() {
  return [
    ...['README.md', ...filesIn('docs', '.md')].flatMap((file) => samplesIn(file, textOf(file))),
    ...filesIn('src', '.ts').flatMap((file) => samplesIn(file, textOf(file).replace(/^ *\* ?/gm, ''))),
  ];
}
