// A Stryker test runner that loads the rule tests once and switches mutants in place. It takes minutes, where
// loading Vitest again for each mutant takes hours.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { Script } from 'node:vm';
import { declareClassPlugin, PluginKind } from '@stryker-mutator/api/plugin';
import { DryRunStatus, MutantRunStatus, TestStatus } from '@stryker-mutator/api/test-runner';
import { build } from 'esbuild';

const BUNDLE = 'mutation-tests.mjs';
const DRY_RUN = 'mutation-dry-run.bin';

/** A mutant that lasts through this many milliseconds of tests has survived, so the score errs low. */
const PATIENCE = 1000;

/** Stryker numbers mutants in the order of the source. This many on each side of one are its neighbours. */
const NEIGHBOURS = 12;

/** Watching for an endless loop costs more than a quick test does, so this many are watched together. */
const BATCH = 40;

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
  /** When each test last killed a mutant. */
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
    const reachedBy = {};
    for (const [test, mutants] of Object.entries(stryker.mutantCoverage.perTest)) {
      for (const mutant of Object.keys(mutants)) {
        reachedBy[mutant] ??= [];
        reachedBy[mutant].push(Number(test));
      }
    }
    writeFileSync(DRY_RUN, serialize({ times: results.map(({ timeSpentMs }) => timeSpentMs), reachedBy }));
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

  /**
   * The tests to try, likeliest first, for as long as patience lasts. Those that killed lately go first. Then a test is the
   * likelier the quicker it is, and the fewer others reach a neighbour that it reaches, such as the body of a mutated `if`.
   */
  testsFor(mutant, covering) {
    this.known ??= deserialize(readFileSync(DRY_RUN));
    const { times, reachedBy } = this.known;
    const rivals = new Float64Array(times.length).fill(times.length);
    for (let neighbour = mutant - NEIGHBOURS; neighbour <= mutant + NEIGHBOURS; neighbour++) {
      const tests = reachedBy[neighbour] ?? [];
      for (const id of tests) rivals[id] = Math.min(rivals[id], tests.length);
    }
    const quick = covering.map(Number).filter((id) => times[id] < PATIENCE);
    const killers = quick.filter((id) => this.lastKill[id]).sort((a, b) => this.lastKill[b] - this.lastKill[a]);
    const likely = quick.sort((a, b) => rivals[a] * times[a] - rivals[b] * times[b]);
    let spent = 0;
    return [...new Set([...killers.slice(0, 5), ...likely.slice(0, BATCH), ...killers, ...likely])].filter((id) => {
      if (spent + times[id] > PATIENCE) return false;
      spent += times[id];
      return true;
    });
  }

  async tryMutant({ activeMutant, testFilter = [], hitLimit }) {
    const { stryker, tests } = await this.load();
    const ids = this.testsFor(Number(activeMutant.id), testFilter);
    Object.assign(stryker, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    let nrOfTests = 0;
    while (nrOfTests < ids.length) {
      const batch = ids.slice(nrOfTests, nrOfTests + BATCH);
      const expected = batch.reduce((sum, id) => sum + this.known.times[id], 0);
      const runBatch = () => {
        for (const id of batch) {
          nrOfTests++;
          tests[id].run();
        }
      };
      const failureMessage = failureOf(runBatch, Math.ceil(1500 + 10 * expected));
      if (stryker.hitCount > hitLimit || failureMessage?.startsWith('Script execution timed out'))
        return { status: MutantRunStatus.Timeout, reason: 'It never stops.' };
      if (!failureMessage) continue;
      const killer = ids[nrOfTests - 1];
      this.lastKill[killer] = performance.now();
      return { status: MutantRunStatus.Killed, killedBy: [String(killer)], failureMessage, nrOfTests };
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
