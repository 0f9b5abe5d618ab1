import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const { exports } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));

/** Each entry point's name, and the source file that it is built from. */
const alias = Object.entries<{ import?: { default: string } }>(exports).flatMap(([path, entry]) => {
  const source = entry.import?.default.replace(/^\.\/dist\/(.*)\.js$/, 'src/$1.ts');
  if (!source) return [];
  return {
    find: new RegExp(`^starmoves${path.slice(1)}$`),
    replacement: fileURLToPath(new URL(source, import.meta.url)),
  };
});

export default defineConfig({
  // Tests and examples import the package by name, as its users do.
  resolve: { alias },
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/package/**'],
    setupFiles: ['test/support/setup.ts'],
    // The library keeps no global state, so test files can share one copy of it.
    isolate: false,
    testTimeout: 120_000,
    typecheck: { enabled: true, include: ['test/**/*.test-d.ts'], tsconfig: 'test/tsconfig.json' },
    coverage: { include: ['src/**'] },
  },
});
