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
  { name: 'sufferHarm', code: "export { sufferHarm } from 'starmoves/starforge';", game: 'starforge', target: 1000 },
  {
    name: 'markHarm',
    code: "export { markHarm } from 'starmoves/impulse-drive';",
    game: 'impulse-drive',
    target: 1000,
  },
  {
    name: 'damageShip',
    code: "export { damageShip } from 'starmoves/impulse-drive';",
    game: 'impulse-drive',
    target: 1000,
  },
  { name: 'the dice, all of them', code: "export * from 'starmoves/dice';", target: 2500 },
  ...Object.entries({ 'impulse-drive': 40_000, starforge: 32_000, starscape: 27_000, 'fallen-cities': 30_000 }).map(
    ([game, limit]) => ({
      name: `${game}, engine and session`,
      code: `${PLAYING} export { ${GAMES[game]} } from 'starmoves/${game}';`,
      game,
      target: 20_000,
      limit,
    }),
  ),
];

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

for (const { name, code, game, target, limit = target } of BUNDLES) {
  const { size, modules } = await measure(code);
  const strays = modules.filter(
    (path) => /valibot|yaml|^src\//.test(path) || (path.includes('/games/') && !path.includes(`/games/${game}/`)),
  );
  row(name, size, `target ${target / 1000}${size > target ? `, not met; limit ${limit / 1000}` : ''}`);
  if (size > limit) console.error(`  ${name} is over its limit.`);
  if (strays.length) console.error(`  ${name} brings code that it should not: ${strays.join(', ')}`);
  if (size > limit || strays.length) process.exitCode = 1;
}
row("boardgame.io's client, with no game", (await measure("export { Client } from 'boardgame.io/client';")).size);
