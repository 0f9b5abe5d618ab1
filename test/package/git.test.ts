import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { IMPORTS, installIn, manifest, PLAY_A_MOVE, root, run, runScript } from './support.js';

const { scratch } = inject('folders');

test('installing from a git URL builds the package', () => {
  // A repository of its own, so that what is tested is the working tree and not the last commit.
  const repository = join(scratch, 'repository');
  const files = run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files) if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  const git = (...args) => run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '--message', 'Snapshot');

  const project = join(scratch, 'from-git');
  installIn(project, `git+${pathToFileURL(repository)}`);
  expect(runScript(project, 'play.mjs', IMPORTS + PLAY_A_MOVE)).toBe(3);
  expect(run(project, 'npm', 'exec', '--no', '--', 'starmoves', '--version')).toContain(manifest.version);

  // In a clone, the same script builds nothing, so that `npm ci` stays quick.
  run(repository, 'npm', 'run', 'prepare');
  expect(existsSync(join(repository, 'dist'))).toBe(false);
});

test('the lockfile names no registry', () => {
  expect(readFileSync(join(root, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});
