import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installIn, root, run } from './support.js';

/** Packs the package, which builds it, and installs the tarball in an empty project for all the tests to use. */
export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'starmoves-'));
  run(root, 'npm', 'pack', '--pack-destination', scratch);
  const tarball = join(scratch, readdirSync(scratch)[0]);
  const project = join(scratch, 'from-tarball');
  installIn(project, tarball);
  provide('folders', { scratch, project, installed: join(project, 'node_modules/starmoves') });
  return () => rmSync(scratch, { recursive: true });
}
