import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';

/**
 * The surface of 0.1.0, taken once from the build of commit b56cc5c, and never again. `types` has its declarations without
 * their comments, and `names` has its entry points, files, commands and ids.
 */
export const RELEASED = JSON.parse(
  brotliDecompressSync(readFileSync(new URL('fixtures/0.1.0.json.br', import.meta.url))),
);
