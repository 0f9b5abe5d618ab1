import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const here = fileURLToPath(new URL('.', import.meta.url));

/** Writes the playground to a folder. Its paths are relative, so the folder can be served from anywhere. */
export async function buildPlayground(outDir: string): Promise<void> {
  await build({
    entryPoints: [
      { in: join(here, 'main.tsx'), out: 'playground' },
      { in: join(here, 'styles/index.css'), out: 'playground' },
    ],
    outdir: outDir,
    bundle: true,
    minify: true,
    // A classic script, so that the page also opens straight from a disk.
    format: 'iife',
    target: 'es2022',
  });
  await Promise.all(['index.html', 'icon.svg'].map((file) => copyFile(join(here, file), join(outDir, file))));
}
