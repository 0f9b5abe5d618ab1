import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const GAMES = {
  'impulse-drive': 'impulseDrive',
  starforge: 'starforge',
  starscape: 'starscape',
  'fallen-cities': 'fallenCities',
};
const PLAYING = "export { createSession, newGame, play } from 'starmoves';";

/** `target` is the size aimed for, and `limit` the size that fails CI. They differ only where the target is not met. */
const BUNDLES = [
  {
    name: 'seeded 2d6, with its band',
    code: "export { createRng, judge2d6, rollDice } from 'starmoves';",
    target: 2500,
  },
  { name: 'all of starmoves/dice', code: "export * from 'starmoves/dice';", target: 2500, limit: 3000 },
  { name: 'engine and session, with no game', code: PLAYING, target: 20_000 },
  ...Object.entries({ 'impulse-drive': 55_000, starforge: 34_000, starscape: 29_000, 'fallen-cities': 36_500 }).map(
    ([game, limit]) => ({
      name: `${game}, engine and session`,
      code: `${PLAYING} export { ${GAMES[game]} } from 'starmoves/${game}';`,
      game,
      target: 20_000,
      limit,
    }),
  ),
];

/** For each game: how many reducers must stay within 1 kB, and the limit for the largest. */
const REDUCERS = {
  'impulse-drive': [27, 6000],
  starforge: [35, 1700],
  starscape: [19, 2000],
  'fallen-cities': [16, 4500],
};

async function measure(code) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: code, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
    // Without this, esbuild would follow tsconfig.json's paths to the source, and not measure what is published.
    tsconfigRaw: {},
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  const modules = Object.entries(Object.values(metafile.outputs)[0].inputs).flatMap(([path, { bytesInOutput }]) =>
    bytesInOutput ? path : [],
  );
  return { size: gzipSync(outputFiles[0].contents, { level: 9 }).length, modules };
}

const row = (name, size, note = '') =>
  console.log(`${name.padEnd(36)}${(size / 1000).toFixed(2).padStart(7)} kB  ${note}`);

function fail(message) {
  console.error(`  ${message}`);
  process.exitCode = 1;
}

async function check({ name, code, game, limit }) {
  const { size, modules } = await measure(code);
  const isStray = (path) =>
    /valibot|yaml|^src\//.test(path) || (path.includes('/games/') && !path.includes(`/games/${game}/`));
  if (size > limit) fail(`${name} is ${size} bytes, over its limit of ${limit}.`);
  if (modules.some(isStray)) fail(`${name} brings code that it should not: ${modules.filter(isStray).join(', ')}`);
  return size;
}

for (const { target, limit = target, ...bundle } of BUNDLES) {
  const size = await check({ ...bundle, limit });
  row(bundle.name, size, `target ${target / 1000}${size > target ? ', not met' : ''}`);
}
row("boardgame.io's client, with no game", (await measure("export { Client } from 'boardgame.io/client';")).size);

for (const [game, [least, limit]] of Object.entries(REDUCERS)) {
  const sizes = [];
  for (const [name, value] of Object.entries(await import(`starmoves/${game}`))) {
    if (typeof value !== 'function' || ['sampleGame', 'rockstorm'].includes(name)) continue;
    sizes.push(await check({ name, code: `export { ${name} } from 'starmoves/${game}';`, game, limit }));
  }
  sizes.sort((a, b) => a - b);
  const small = sizes.filter((size) => size <= 1000).length;
  row(
    `${game}, median reducer`,
    sizes[sizes.length >> 1],
    `${small} of ${sizes.length} within 1 kB; largest ${(sizes.at(-1) / 1000).toFixed(1)}`,
  );
  if (small < least) fail(`Only ${small} of ${game}'s reducers are within 1 kB, where ${least} were.`);
}
