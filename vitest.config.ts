import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const src = fileURLToPath(new URL('src', import.meta.url));

export default defineConfig({
  resolve: {
    // Tests and examples import the package by name, as its users do.
    alias: [
      { find: /^starmoves$/, replacement: `${src}/index.ts` },
      {
        find: /^starmoves\/(impulse-drive|starforge|starscape|fallen-cities)$/,
        replacement: `${src}/games/$1/index.ts`,
      },
      { find: /^starmoves\/([a-z]+)$/, replacement: `${src}/$1/index.ts` },
    ],
  },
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
