import { readFileSync, writeFileSync } from 'node:fs';
import { fallenCities } from 'starmoves/fallen-cities';
import { base2d6 } from 'starmoves/homebrew';
import { impulseDrive } from 'starmoves/impulse-drive';
import { starforge } from 'starmoves/starforge';
import { starscape } from 'starmoves/starscape';
import { idSurface } from './ids.js';
import { typeSurface } from './types.js';

const SNAPSHOT = 'test/api/surface.txt';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.entries(exports).flatMap(([path, { import: esm }]) =>
  esm?.types ? [[`starmoves${path.slice(1)}`, esm.types]] : [],
);
const now = [
  ...typeSurface(Object.fromEntries(entries)),
  ...[base2d6, fallenCities, impulseDrive, starforge, starscape].flatMap((rules) => ['', ...idSurface(rules)]),
];

if (process.argv.includes('--write')) writeFileSync(SNAPSHOT, `${now.join('\n')}\n`);

const promised = readFileSync(SNAPSHOT, 'utf8').trimEnd().split(/\r?\n/);
const missing = (sign, lines, others) =>
  lines.filter((line) => !others.includes(line)).map((line) => `${sign} ${line}`);
const changes = [...missing('-', promised, now), ...missing('+', now, promised)];

if (changes.length) {
  console.error(
    `${changes.join('\n')}\n\nThe public surface has changed. A "-" line may break a released program or save.`,
  );
  console.error('If none does, accept the change with: npm run api -- --write');
  process.exitCode = 1;
} else console.log(`The public surface matches ${SNAPSHOT}.`);
