import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach } from 'vitest';
import { run } from '../../src/cli/run.js';

/** Runs each test of the calling file in an empty folder of its own. */
export function inEmptyFolder() {
  const home = process.cwd();
  let folder = '';
  beforeEach(() => {
    folder = realpathSync(mkdtempSync(join(tmpdir(), 'starmoves-')));
    process.chdir(folder);
  });
  afterEach(() => {
    process.chdir(home);
    rmSync(folder, { recursive: true });
  });
}

export function write(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(name), { recursive: true });
    writeFileSync(
      name,
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
    );
  }
}

/** Runs a command line in this process. `typed` holds the lines of input; a function among them runs at its turn instead. */
export async function starmoves(line, typed = [], command = run) {
  const left = [...typed];
  const out = [];
  const err = [];
  const code = await command(line.split(' ').filter(Boolean), {
    print: (text) => out.push(`${text}\n`),
    write: (text) => out.push(text),
    warn: (text) => err.push(`${text}\n`),
    async ask(prompt) {
      while (typeof left[0] === 'function') left.shift()();
      if (prompt) out.push(`${prompt}${left[0] ?? ''}\n`);
      return left.shift();
    },
  });
  return { code, out: out.join(''), err: err.join('') };
}

export const WRECKS = `id: wrecks
game: starscape
name: Wrecks – café edition
moves:
  - id: hot-wire
    name: Hot-wire a Hatch
    trigger: When you force a sealed hatch
    roll: brains
    modifiers: [{ add: 1, source: tools }]
    strong-hit: It slides open.
    weak-hit:
      choose: 1
      options:
        - { id: sparks, label: The panel burns you, do: [{ mark-condition: 1 }] }
        - { id: alarm, label: An alarm sounds }
    miss: { table: loot }
tables:
  - id: loot
    name: Loot
    dice: d100
    rows:
      - { range: 1-50, text: Dust }
      - { range: 51-100, text: Scrap }
`;
