// A Stryker test runner that loads the rule tests once and switches mutants in place. It takes minutes, where
// loading Vitest again for each mutant takes hours.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { declareClassPlugin, PluginKind } from '@stryker-mutator/api/plugin';
import { DryRunStatus, MutantRunStatus, TestStatus } from '@stryker-mutator/api/test-runner';
import { build } from 'esbuild';

const BUNDLE = 'mutation-tests.mjs';
const TIMES = 'mutation-times.json';

/** A mutant that lasts through this many milliseconds of tests has survived, so the score errs low. */
const PATIENCE = 1000;

/** Tests find their fixtures from their own place, which a bundle would lose. */
const keepFileUrls = {
  name: 'keep-file-urls',
  setup: (bundler) =>
    bundler.onLoad({ filter: /test\/.*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
      loader: 'ts',
    })),
};

async function bundleTests() {
  const files = readdirSync('test', { recursive: true }).filter(
    (name) =>
      /^(dice|engine|pbta|games|session|homebrew)\b.*\.test\.ts$/.test(name) &&
      !/(random|scenes?|stores)\.test\.ts$/.test(name),
  );
  const imports = ['support/setup.ts', ...files.sort()].map((name) => `import ${JSON.stringify(`./test/${name}`)};`);
  await build({
    stdin: { contents: `${imports.join('\n')}\nexport { suites, tests } from 'vitest';`, resolveDir: process.cwd() },
    absWorkingDir: process.cwd(),
    alias: { vitest: './test/mutation/harness.js' },
    external: [
      '@vitest/expect',
      'chai',
      'fast-check',
      'immer',
      'seedrandom',
      'valibot',
      'yaml',
      'chardet',
      'iconv-lite',
    ],
    plugins: [keepFileUrls],
    ignoreAnnotations: true,
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile: BUNDLE,
  });
}

class InPlaceRunner {
  /** When each test last killed a mutant. Neighbouring mutants fall to the same tests, so those go first, then the quickest. */
  lastKill = {};

  capabilities() {
    // Mutants are switched on only while tests run, so there is never anything to reload.
    return { reloadEnvironment: true };
  }

  /** Raised to have the tests and the library loaded afresh. */
  generation = 0;

  async load() {
    globalThis.__stryker__ ??= {};
    globalThis.__stryker__.activeMutant = undefined;
    if (!existsSync(BUNDLE)) await bundleTests();
    const { suites, tests } = await import(`${pathToFileURL(resolve(BUNDLE))}?${this.generation}`);
    await Promise.all(suites);
    return { stryker: globalThis.__stryker__, tests };
  }

  async dryRun() {
    const { stryker, tests } = await this.load();
    const results = [];
    for (const [index, { name, run }] of tests.entries()) {
      stryker.currentTestId = String(index);
      const began = performance.now();
      const failureMessage = failureOf(run);
      const status = failureMessage ? TestStatus.Failed : TestStatus.Success;
      results.push({ id: String(index), name, status, failureMessage, timeSpentMs: performance.now() - began });
    }
    stryker.currentTestId = undefined;
    writeFileSync(TIMES, JSON.stringify(results.map(({ timeSpentMs }) => timeSpentMs)));
    return { status: DryRunStatus.Complete, tests: results, mutantCoverage: stryker.mutantCoverage };
  }

  /** A mutant can spoil a fixture that tests share. So a kill counts only if the test passes without the mutant, or on a fresh load. */
  async mutantRun(options) {
    const result = await this.tryMutant(options);
    if (await this.isSound(result)) return result;
    const again = await this.tryMutant(options);
    await this.isSound(again);
    return again;
  }

  async isSound({ status, killedBy }) {
    const { stryker, tests } = await this.load();
    stryker.hitLimit = undefined;
    if (status !== MutantRunStatus.Killed || !failureOf(tests[killedBy[0]].run)) return true;
    this.generation++;
    return false;
  }

  async tryMutant({ activeMutant, testFilter = [], hitLimit }) {
    const { stryker, tests } = await this.load();
    this.times ??= JSON.parse(readFileSync(TIMES, 'utf8'));
    Object.assign(stryker, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    let [nrOfTests, spent] = [0, 0];
    const order = (a, b) => (this.lastKill[b] ?? 0) - (this.lastKill[a] ?? 0) || this.times[a] - this.times[b];
    for (const id of testFilter.toSorted(order)) {
      if (spent > PATIENCE) break;
      spent += this.times[id];
      nrOfTests++;
      const failureMessage = failureOf(tests[id].run, Math.ceil(1500 + 10 * this.times[id]));
      if (stryker.hitCount > hitLimit || failureMessage?.startsWith('Script execution timed out'))
        return { status: MutantRunStatus.Timeout, reason: 'It never stops.' };
      if (!failureMessage) continue;
      this.lastKill[id] = performance.now();
      return { status: MutantRunStatus.Killed, killedBy: [id], failureMessage, nrOfTests };
    }
    return { status: MutantRunStatus.Survived, nrOfTests };
  }
}

const caller = new Script('globalThis.mutationTest()');

/** Runs a test, all of which are synchronous. Going through `vm` lets an endless loop be stopped without losing the process. */
function failureOf(run, timeout) {
  try {
    globalThis.mutationTest = run;
    caller.runInThisContext({ timeout, displayErrors: false });
    return undefined;
  } catch (error) {
    return String(error?.message || error).slice(0, 200);
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, 'in-place', InPlaceRunner)];
