import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fallenCities } from 'starmoves/fallen-cities';
import { base2d6 } from 'starmoves/homebrew';
import { impulseDrive } from 'starmoves/impulse-drive';
import { starforge } from 'starmoves/starforge';
import { starforged } from 'starmoves/starforged';
import { starscape } from 'starmoves/starscape';
import { idSurface } from './ids.js';
import { RELEASED } from './released.js';
import { brokenNames, commandFacts, gameFacts, namesOf } from './released-names.js';
import { brokenTypes } from './released-types.js';
import { typeSurface } from './types.js';

const SNAPSHOT = 'test/api/surface.txt';

const GAMES = [base2d6, fallenCities, impulseDrive, starforge, starforged, starscape];

const { bin, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.entries(exports).flatMap(([path, { import: esm }]) =>
  esm?.types ? [[`starmoves${path.slice(1)}`, esm.types]] : [],
);

const names = {
  entry: Object.fromEntries(
    Object.entries(exports).map(([path, to]) => [path, namesOf(typeof to === 'string' ? [] : Object.keys(to))]),
  ),
  bundle: namesOf(readdirSync('dist/bundles')),
  schema: namesOf(readdirSync('dist/schemas')),
  command: commandFacts((...words) => String(execFileSync(process.execPath, [bin.starmoves, ...words, '--help']))),
  ...Object.fromEntries(GAMES.map((rules) => [rules.id, gameFacts(rules)])),
};

/** An option may move from a move's data into an operation's code. That it is still offered is for `test/released` to say. */
function isInOperation(fault) {
  const [, game, option] = fault.match(/^(\S+) move \S+ picks (\S+) is removed$/) ?? [];
  const folder = `dist/games/${game}/operations`;
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return files.some(
    (file) => file.endsWith('.js') && readFileSync(`${folder}/${file}`, 'utf8').includes(`"${option}"`),
  );
}

const broken = [
  ...brokenNames(RELEASED.names, names).filter((fault) => !isInOperation(fault)),
  ...brokenTypes(RELEASED.types, { entries: Object.fromEntries(entries) }),
];

if (broken.length) {
  console.error(`${broken.join('\n')}\n\nThese were released in 0.1.0. Put them back: --write does not accept this.`);
  process.exit(1);
}

const now = [...typeSurface(Object.fromEntries(entries)), ...GAMES.flatMap((rules) => ['', ...idSurface(rules)])];

if (process.argv.includes('--write')) writeFileSync(SNAPSHOT, `${now.join('\n')}\n`);

const promised = readFileSync(SNAPSHOT, 'utf8').trimEnd().split(/\r?\n/);
const missing = (sign, lines, others) =>
  lines.filter((line) => !others.includes(line)).map((line) => `${sign} ${line}`);
const changes = [...missing('-', promised, now), ...missing('+', now, promised)];

if (changes.length) {
  console.error(`${changes.join('\n')}\n\nThe public surface has changed, though nothing of 0.1.0 is lost.`);
  console.error('Whatever is added is promised for good. Accept it with: npm run api -- --write');
  process.exitCode = 1;
} else console.log(`The public surface matches ${SNAPSHOT}.`);
