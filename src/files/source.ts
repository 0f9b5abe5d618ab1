import { readBytes } from '../cli/disk.js';
import { type Issue, issueOf } from '../core/errors.js';
import { isSame, type Value } from '../core/json.js';
import { decode } from './decode.js';
import { parseJson } from './json.js';
import { offsetOf, type Place, placesIn, SyntaxFault, type Tree } from './tree.js';
import { parseYaml } from './yaml.js';

/** An issue, with the place in a file that it concerns. */
export interface Finding extends Issue, Place {
  readonly file: string;
  readonly severity: 'error' | 'warning';
}

/** A YAML or JSON file that has been read. It has no `value` if it could not be, and `findings` then says why. */
export interface Source {
  readonly file: string;
  readonly value?: Value;
  /** The value was made from what the file holds, which is in another format. */
  readonly isConverted?: boolean;
  readonly findings: readonly Finding[];
  /** Finds the line and column that an issue's path leads to. */
  locate(issue: Issue, severity?: Finding['severity']): Finding;
}

const START: Place = { line: 1, column: 1 };
const TAB_WIDTHS = [2, 4, 8];

/** Reads a YAML or JSON file, however it was saved. */
export function readSource(file: string, bytes?: Uint8Array): Source {
  let placeOf = (_offset: number) => START;
  let tree: Tree | undefined;
  const findings: Finding[] = [];
  const at = (offset: number, issue: Issue, severity: Finding['severity']): Finding => ({
    file,
    ...placeOf(offset),
    severity,
    ...issue,
  });
  try {
    const { text: typed, guessed } = decode(bytes ?? readBytes(file));
    // What is copied from a chat or a forum often comes inside a code fence.
    const text = typed.normalize().replace(/^(\s*)```\w* *(\n[\s\S]*\n)```\s*$/, '$1$2');
    placeOf = placesIn(text);
    if (guessed) {
      const message =
        'This file is not UTF-8, so it was read as Windows-1252. If its letters look wrong, save it as UTF-8.';
      findings.push(at(text.search(/[^\0-\x7f]/), { code: 'guessed-encoding', path: [], message }, 'warning'));
    }
    if (!text.trim()) throw new SyntaxFault('empty-file', 'This file is empty.', 0);
    if (isJson(file, text)) tree = parseJson(text);
    else ({ tree, placeOf } = parseIndented(text));
  } catch (error) {
    if (error instanceof SyntaxFault) {
      findings.push(at(error.offset, { code: error.code, path: [], message: error.message }, 'error'));
    } else findings.push(at(0, issueOf(error), 'error'));
  }
  const locate: Source['locate'] = (issue, severity = 'error') => {
    const isAboutKey = /^(unknown|reserved)-/.test(issue.code) && issue.message.includes(`"${issue.path.at(-1)}"`);
    return at(tree ? offsetOf(tree, issue.path, isAboutKey) : 0, issue, severity);
  };
  return { file, value: tree?.value, findings, locate };
}

/** One line that editors and terminals can jump from: `file:line:column: error: message`. */
export function findingLine({ file, line, column, severity, message, code }: Finding): string {
  return `${file}:${line}:${column}: ${severity}: ${message} [${code}]`;
}

function isJson(file: string, text: string): boolean {
  return /\.json[c5]?$/i.test(file) || (!/\.ya?ml$/i.test(file) && /^\s*[{[/]/.test(text));
}

/** YAML forbids indenting with tabs. They are let through when every usual width that parses gives the same data. */
function parseIndented(typed: string): { tree: Tree; placeOf: (offset: number) => Place } {
  // Web pages and word processors put no-break spaces in indents and after keys.
  const text = typed.replace(/^[ \t\u00a0-]*(\w[\w-]*:\u00a0+)?/gm, (lead) => lead.replaceAll('\u00a0', ' '));
  try {
    return { tree: parseYaml(text), placeOf: placesIn(text) };
  } catch (fault) {
    const [first, ...others] = /^ *\t/m.test(text) ? TAB_WIDTHS.flatMap((width) => withTabsAt(text, width)) : [];
    if (first && others.every(({ tree }) => isSame(tree.value, first.tree.value))) return first;
    throw fault;
  }
}

function withTabsAt(text: string, width: number): ReturnType<typeof parseIndented>[] {
  const lines = text.split('\n');
  const wide = lines.map((line) => line.replace(/^[ \t]+/, (indent) => indent.replaceAll('\t', ' '.repeat(width))));
  const widePlace = placesIn(wide.join('\n'));
  const placeOf = (offset: number) => {
    const { line, column } = widePlace(offset);
    return { line, column: Math.max(1, column - (wide[line - 1]?.length ?? 0) + (lines[line - 1]?.length ?? 0)) };
  };
  try {
    return [{ tree: parseYaml(wide.join('\n')), placeOf }];
  } catch (fault) {
    if (fault instanceof SyntaxFault) return [];
    throw fault;
  }
}
