import { quote } from '../core/errors.js';
import { LIMITS } from './limits.js';
import { addMember, checkDepth, listTree, placesIn, recordTree, SyntaxFault, type Tree } from './tree.js';

interface Cursor {
  readonly text: string;
  at: number;
  values: number;
}

const SPACE = /\s+|(?:\/\/|#).*|\/\*[\s\S]*?\*\//y;
const NUMBER = /^[+-]?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;
const WORD = /[\p{L}\p{N}_$+.-]+/uy;
const LITERALS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const ESCAPES = new Map(Object.entries({ b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' }));

/** Reads JSON as people type it: comments, trailing commas, single quotes, bare keys and `+1` are all allowed. */
export function parseJson(text: string): Tree {
  const cursor = { text, at: 0, values: 0 };
  const tree = readValue(cursor, 1);
  if (peek(cursor)) expected(cursor, 'the end of the file');
  return tree;
}

function readValue(cursor: Cursor, depth: number): Tree {
  const first = peek(cursor);
  const offset = cursor.at;
  if (++cursor.values > LIMITS.jsonValues) {
    throw new SyntaxFault('too-large', `JSON may hold ${LIMITS.jsonValues} values at most. Split the pack.`, offset);
  }
  if (first === '[' || first === '{') checkDepth(depth, offset);
  if (first === '[') {
    const items: Tree[] = [];
    readEach(cursor, ']', () => items.push(readValue(cursor, depth + 1)));
    return listTree(offset, items);
  }
  if (first === '{') {
    const members = new Map<string, Tree>();
    readEach(cursor, '}', () => {
      const keyOffset = cursor.at;
      const key = readText(cursor) ?? take(cursor, WORD) ?? expected(cursor, 'a key in quotes');
      if (peek(cursor) !== ':') expected(cursor, `a colon after ${quote(key)}`);
      cursor.at++;
      addMember(members, key, { ...readValue(cursor, depth + 1), keyOffset }, cursor.text);
    });
    return recordTree(offset, members);
  }
  const text = readText(cursor);
  if (text !== undefined) return { value: text, offset };
  const word = take(cursor, WORD) ?? expected(cursor, 'a value');
  const value = NUMBER.test(word) ? Number(word) : LITERALS.get(word);
  if (value === undefined)
    throw new SyntaxFault('bad-json', `Put ${quote(word)} in double quotes if it is text.`, offset);
  return { value, offset };
}

/** Reads the entries between an opening bracket and its `close`. */
function readEach(cursor: Cursor, close: string, readEntry: () => void): void {
  const opened = cursor.at++;
  while (peek(cursor) !== close) {
    if (!peek(cursor)) throw new SyntaxFault('bad-json', `This bracket is never closed. Add its ${close}.`, opened);
    readEntry();
    const next = peek(cursor);
    if (next === ',') cursor.at++;
    else if (next && next !== close) {
      expected(cursor, `a comma, or the ${close} that closes line ${placesIn(cursor.text)(opened).line}`);
    }
  }
  cursor.at++;
}

function readText(cursor: Cursor): string | undefined {
  const { text, at: opened } = cursor;
  const mark = text[opened];
  if (mark !== '"' && mark !== "'") return undefined;
  let end = opened + 1;
  for (; text[end] !== mark; end += text[end] === '\\' ? 2 : 1) {
    if (end >= text.length || text[end] === '\n') {
      throw new SyntaxFault(
        'bad-json',
        `This text has no closing ${mark} on its line. Write a line break as \\n.`,
        opened,
      );
    }
  }
  cursor.at = end + 1;
  return text.slice(opened + 1, end).replace(/\\(u[\da-fA-F]{4}|[\s\S])/g, (_, code: string, index: number) => {
    if (code.length > 1) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
    const meant = `"'\\/`.includes(code) ? code : ESCAPES.get(code);
    if (meant) return meant;
    throw new SyntaxFault('bad-json', 'This backslash means nothing. Write \\\\ for a real one.', opened + 1 + index);
  });
}

/** Skips space and comments, and returns the next character, or `''` at the end. */
function peek(cursor: Cursor): string {
  while (take(cursor, SPACE));
  return cursor.text.charAt(cursor.at);
}

function take(cursor: Cursor, pattern: RegExp): string | undefined {
  pattern.lastIndex = cursor.at;
  const found = pattern.exec(cursor.text)?.[0];
  cursor.at += found?.length ?? 0;
  return found;
}

function expected({ text, at }: Cursor, wanted: string): never {
  const found = text.charAt(at);
  let message = `Expected ${wanted}, but found ${found ? quote(found) : 'the end of the file'}.`;
  if (/[“”‘’„]/.test(found)) message = `JSON needs straight quotes (") here, not the curly ${found}.`;
  if (text.startsWith('/*', at)) message = 'This comment is never closed. Add its */.';
  throw new SyntaxFault('bad-json', message, at);
}
