import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

const { typesVersions } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = [
  'index',
  ...Object.values<string[]>(typesVersions['*']).map(([path]) => path?.slice('./dist/'.length, -'.d.cts'.length)),
];

export default defineConfig({
  // One output file for each source file. With `sideEffects: false`, a bundler then drops every module that a
  // program does not reach, move data included, and all entry points share one `RulesError` in CJS too.
  entry: ['src/**/*.ts', '!src/**/*.d.ts', '!src/cli/**'],
  bundle: false,
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  clean: true,
  dts: { entry: Object.fromEntries(entries.map((entry) => [entry, `src/${entry}.ts`])) },
  plugins: [
    {
      name: 'require-cjs',
      renderChunk(code) {
        return this.format === 'cjs'
          ? { code: code.replace(/require\("(\.[^"]+)\.js"\)/g, 'require("$1.cjs")') }
          : undefined;
      },
    },
  ],
});
