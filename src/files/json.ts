import { type MemberNode, parse, type ValueNode } from '@humanwhocodes/momoa';
import { quote } from '../core/errors.js';
import type { Value } from '../core/json.js';
import { isDatasworn } from '../datasworn/package.js';
import { LIMITS } from './limits.js';
import { BAD_BACKSLASH, checkKeys, type Offsets, type Parsed, ParseError, tooDeep } from './parsed.js';

/** Text in quotes, a comment, a bare word, a bracket, a colon or a curly quote. */
const TOKEN =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|(?:\/\/|#).*|\/\*[\s\S]*?(?:\*\/|$)|[\p{L}\p{N}_$+.-]+|[[\]{}:“”‘’„]/gu;
/** A colon, after any space and comments. */
const COLON_NEXT = /(?:\s|(?:\/\/|#).*$|\/\*(?:[^*]|\*(?!\/))*\*\/)*:/my;

/** Reads JSON as people type it: comments, trailing commas, single quotes, bare keys and `+1` are all allowed. */
export function parseJson(text: string): Parsed {
  return compiledDatasworn(text) ?? parseTyped(text);
}

/** A program wrote it, and it may be megabytes long, so positions are found only once one is wanted. */
function compiledDatasworn(text: string): Parsed | undefined {
  if (!text.includes('"datasworn_version"')) return undefined;
  let value: Value;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!isDatasworn(value)) return undefined;
  let root: Offsets | undefined;
  const member = (key: string) => {
    root ??= offsetsIn(text);
    return root.member?.(key);
  };
  return { value, offsets: { value: text.indexOf('{'), member }, warnings: [] };
}

/** Where each value stands in JSON that is known to be sound. */
function offsetsIn(text: string): Offsets {
  const open = [new Map<string, Offsets>()];
  let key: RegExpExecArray | undefined;
  for (const token of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[[\]{}]|[\w.+-]+/g)) {
    if (token[2]) key = token;
    else if (']}'.includes(token[0])) open.pop();
    else {
      const siblings = open.at(-1) as Map<string, Offsets>;
      const members = '[{'.includes(token[0]) ? new Map<string, Offsets>() : undefined;
      const offsets = { value: token.index, key: key?.index, member: members && ((name: string) => members.get(name)) };
      siblings.set(key?.[1]?.slice(1, -1) ?? String(siblings.size), offsets);
      if (members) open.push(members);
      key = undefined;
    }
  }
  return open[0]?.get('0') as Offsets;
}

function parseTyped(text: string): Parsed {
  const { json5, unclosed } = toJson5(text);
  let body: ValueNode;
  try {
    body = parse(json5, { mode: 'json5' }).body;
  } catch (error) {
    const { offset = 0 } = error as { offset?: number };
    throw unclosed ?? new ParseError('bad-json', adviceAt(json5, offset), offset);
  }
  const keyOf = ({ name }: MemberNode) =>
    name.type === 'String' ? name.value : text.slice(name.loc.start.offset, name.loc.end.offset);

  function valueIn(node: ValueNode): Value {
    if (node.type === 'Array') return node.elements.map(({ value }) => valueIn(value));
    if (node.type !== 'Object') return 'value' in node ? node.value : null;
    checkKeys(
      text,
      node.members.map((member) => [keyOf(member), member.loc.start.offset]),
    );
    // `fromEntries` makes even `__proto__` an ordinary key, which the checker then refuses.
    return Object.fromEntries(node.members.map((member) => [keyOf(member), valueIn(member.value)]));
  }

  function offsetsOf(node: ValueNode, key?: number): Offsets {
    const value = node.loc.start.offset;
    if (node.type !== 'Array' && node.type !== 'Object')
      return { key, value: node.type === 'Null' ? (key ?? value) : value };
    const member = (name: string) => {
      const found =
        node.type === 'Array' ? node.elements[Number(name)] : node.members.find((pair) => keyOf(pair) === name);
      return found && offsetsOf(found.value, found.loc.start.offset);
    };
    return { key, value, member };
  }
  return { value: valueIn(body), offsets: offsetsOf(body), warnings: [] };
}

/**
 * Masks what JSON5 lacks, `#` comments and bare keys such as `strong-hit`, and leaves every offset as it is. It also
 * refuses what the parser would misread or choke on: stray backslashes, `NaN`, and anything past the limits.
 */
function toJson5(text: string): { json5: string; unclosed?: ParseError } {
  const open: number[] = [];
  let values = 0;
  const json5 = text.replace(TOKEN, (token: string, offset: number) => {
    const fail = (message: string, at = offset) => {
      throw new ParseError('bad-json', message, at);
    };
    const first = token.charAt(0);
    if (/^\/\*(?![\s\S]*\*\/$)/.test(token)) fail('This comment is never closed. Add its */.');
    if ('“”‘’„'.includes(first)) fail(`JSON needs straight quotes (") here, not the curly ${first}.`);
    if ('#/'.includes(first)) return ' '.repeat(token.length);
    if (']}'.includes(first)) open.pop();
    // A key is counted as a value, and its colon takes that back.
    else values += first === ':' ? -1 : 1;
    if (values > LIMITS.jsonValues) {
      throw new ParseError('too-large', `JSON may hold ${LIMITS.jsonValues} values at most. Split the pack.`, offset);
    }
    if ('[{'.includes(first) && open.push(offset) > LIMITS.depth) throw tooDeep(offset);
    if ('[]{}:'.includes(first)) return token;
    if (`"'`.includes(first)) {
      const plain = token.replace(/\\(?:u[\da-fA-F]{4}|["'\\/bfnrt])/g, (sequence) => '_'.repeat(sequence.length));
      if (plain.includes('\\')) fail(BAD_BACKSLASH, offset + plain.indexOf('\\'));
      if (!plain.includes(first, 1)) fail(`This text has no closing ${first} on its line. Write a line break as \\n.`);
      return token;
    }
    COLON_NEXT.lastIndex = offset + token.length;
    if (COLON_NEXT.test(text)) return '_'.repeat(token.length);
    if (!/^(true|false|null|[+-]?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$/.test(token))
      fail(`Put ${quote(token)} in double quotes if it is text.`);
    return token;
  });
  const last = open.at(-1);
  if (last === undefined) return { json5 };
  const message = `This bracket is never closed. Add its ${text[last] === '[' ? ']' : '}'}.`;
  return { json5, unclosed: new ParseError('bad-json', message, last) };
}

/** The parser names only the token that it did not expect. What was wanted shows in the sign before it. */
function adviceAt(json5: string, offset: number): string {
  const before = json5.slice(0, offset).trimEnd().at(-1) ?? ':';
  const wanted = ':[,{'.includes(before)
    ? `a value${':['.includes(before) ? '' : ' or a key'}`
    : 'a comma, a colon or a matching bracket';
  return `Expected ${wanted} here.`;
}
