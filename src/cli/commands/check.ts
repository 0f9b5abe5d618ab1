import { examplesOf, runExamples } from '../../homebrew/examples.js';
import { command, EXIT, misuse } from '../command.js';
import { BadFiles, type Finding, findingLine, findingsIn } from '../findings.js';
import { type Layer, readPacks, stackOf } from '../packs.js';
import { printJson } from '../terminal.js';

export const check = command({
  usage: 'starmoves check PACK... [options]',
  summary: 'Check packs and run their examples. List every mistake with its line and column.',
  options: {
    together: { help: 'Also check that the packs can be played at once, in this order' },
    strict: { help: 'Fail on warnings too' },
  },
  examples: ['starmoves check my-pack.yaml', 'starmoves check --together gear.yaml playbooks.json'],
  async run(files, { together, strict, json }, terminal) {
    if (!files.length) misuse('Say which pack files to check.');
    const sources = readPacks(files);
    // A pack that others require is met once for each of them, and reported once.
    const found = new Map<string, Finding>();
    const examples = new Map<string, number>();
    const tryExamples = ({ source, after, skipped }: Layer) => {
      const { id } = after.packs.at(-1) as { id: string };
      examples.set(source.file, examplesOf(after, id).length);
      return findingsIn(source.file, runExamples(after, { id }).map(source.locate), skipped.map(source.locate));
    };
    for (const wanted of [...sources.map((source) => [source]), ...(together ? [sources] : [])]) {
      const findings = await stackOf(wanted, sources).then(
        ({ warnings, layers }) => [...warnings, ...layers.flatMap(tryExamples)],
        findingsOf,
      );
      for (const finding of findings) found.set(findingLine(finding), finding);
    }
    const issues = [...found.values()].filter(({ severity }) => severity === 'error');
    const warnings = [...found.values()].filter(({ severity }) => severity === 'warning');
    const ok = !issues.length && !(strict && warnings.length);
    const played = [...examples.values()].reduce((sum, amount) => sum + amount, 0);
    if (json) printJson(terminal, { ok, issues, warnings });
    else {
      for (const line of found.keys()) terminal.print(line);
      const verdict = `${count(issues.length, 'error')}${warnings.length ? `, ${count(warnings.length, 'warning')}` : ''}`;
      terminal.print(
        `Checked ${count(sources.length, 'pack')}${played ? ` and ${count(played, 'example')}` : ''}: ${verdict}.`,
        'strong',
      );
    }
    return ok ? EXIT.ok : EXIT.refused;
  },
});

function findingsOf(error: unknown): readonly Finding[] {
  if (error instanceof BadFiles) return error.findings;
  throw error;
}

function count(amount: number, noun: string): string {
  return `${amount || 'no'} ${noun}${amount === 1 ? '' : 's'}`;
}
