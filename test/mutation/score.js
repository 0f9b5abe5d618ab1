// Sums up Stryker's report by part of the source, with how many lines each part has.
import { readFileSync } from 'node:fs';

const { files } = JSON.parse(readFileSync('reports/mutation/mutation.json', 'utf8'));
const parts = {};
for (const [path, { source, mutants }] of Object.entries(files)) {
  const [, folder, game, inner] = path.split('/');
  for (const name of [folder === 'games' ? `${game}/${inner}` : folder, 'all']) {
    parts[name] ??= { lines: 0, mutants: 0, killed: 0, endless: 0 };
    const count = (...statuses) => mutants.filter(({ status }) => statuses.includes(status)).length;
    parts[name].lines += source.split('\n').length - 1;
    parts[name].mutants += count('Killed', 'Timeout', 'Survived', 'NoCoverage');
    parts[name].killed += count('Killed');
    parts[name].endless += count('Timeout');
  }
}
for (const part of Object.values(parts))
  part.caught = `${((100 * (part.killed + part.endless)) / part.mutants).toFixed(1)}%`;
console.table(parts);
