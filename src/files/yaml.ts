import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  Lexer,
  type ParsedNode,
  Parser,
  type Scalar,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { quote } from '../core/errors.js';
import { isList, isRecord, type Value } from '../core/json.js';
import { LIMITS } from './limits.js';
import { addMember, checkDepth, listTree, recordTree, SyntaxFault, type Tree } from './tree.js';

interface Reading {
  readonly text: string;
  readonly anchors: Map<string, Tree>;
  aliased: number;
}

const QUOTE_IT = 'If this is text, put all of it in "double quotes".';
const LINE_UP = 'Line it up with the entries beside it.';

/** The parser's own messages are for those who know YAML's grammar. */
const ADVICE: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'This line is indented with a tab, and its width changes the meaning. Indent with spaces.',
  BLOCK_AS_IMPLICIT_KEY: `A colon here starts a second key, or the next line is indented too far. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: 'This line needs a colon and a space after its key, or is not lined up with those beside it.',
  BAD_SCALAR_START: `A value cannot start with this sign. ${QUOTE_IT}`,
  UNEXPECTED_TOKEN: `This is out of place. ${QUOTE_IT} Otherwise, check its indentation and its brackets.`,
  BLOCK_IN_FLOW: `Between brackets, a value cannot hold a colon or a dash of its own. ${QUOTE_IT}`,
  BAD_DQ_ESCAPE: 'This backslash means nothing. Write \\\\ for a real one.',
  BAD_INDENT: `The indentation is off here, or a bracket above is never closed. ${LINE_UP}`,
};

/** Reads one YAML 1.2 document, with anchors and merge keys. */
export function parseYaml(text: string): Tree {
  if (text.length > LIMITS.yamlLength) {
    const message = `YAML may hold ${LIMITS.yamlLength} characters at most. Split the pack, or save it as JSON.`;
    throw new SyntaxFault('too-large', message, 0);
  }
  const documents = documentsIn(text);
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) {
    throw new SyntaxFault('bad-yaml', ADVICE[error.code] ?? `${error.message}.`, error.pos[0]);
  }
  const [first, second] = documents.filter(({ contents }) => contents && !(isScalar(contents) && !contents.source));
  if (second) {
    throw new SyntaxFault('bad-yaml', 'A second document starts here. Give each its own file.', second.range[0]);
  }
  return treeOf({ text, anchors: new Map(), aliased: 0 }, first?.contents ?? null, 0);
}

function documentsIn(text: string): Document.Parsed[] {
  const composer = new Composer({ uniqueKeys: false, merge: false, schema: 'core', resolveKnownTags: false });
  const { stackTraceLimit } = Error;
  // The parser makes an error for every bad token, and in a file of nothing else, their stacks take many seconds.
  Error.stackTraceLimit = 0;
  try {
    return [...composer.compose(tokensOf(text), true)];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Depth is checked token by token, before anything recurses. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    // The stack also holds the document, and the value being read.
    checkDepth(parser.stack.length - 2, parser.offset);
  }
  yield* parser.end();
}

function treeOf(reading: Reading, node: ParsedNode | null, near: number, key?: string): Tree {
  if (!node) return { value: null, offset: near };
  const [offset] = node.range;
  if (isAlias(node)) {
    const anchored = reading.anchors.get(node.source);
    if (!anchored) throw new SyntaxFault('bad-yaml', `No anchor &${node.source} ends above here. ${QUOTE_IT}`, offset);
    countAliased(reading, anchored.value, 1, offset);
    return { ...anchored, offset };
  }
  if (node.tag) throw new SyntaxFault('bad-yaml', `A value that starts with ! is a YAML tag. ${QUOTE_IT}`, near);
  let tree: Tree;
  if (isScalar(node)) tree = { value: scalarOf(node, key), offset };
  else if (isMap(node)) tree = recordOf(reading, node);
  else
    tree = listTree(
      offset,
      node.items.map((item) => treeOf(reading, item, offset)),
    );
  if (node.anchor) reading.anchors.set(node.anchor, tree);
  return tree;
}

function recordOf(reading: Reading, map: YAMLMap.Parsed): Tree {
  const members = new Map<string, Tree>();
  const merged: Tree[] = [];
  for (const { key, value } of map.items) {
    const keyOffset = key?.range[0] ?? map.range[0];
    if (!isScalar(key)) throw new SyntaxFault('bad-yaml', `A key must be plain text. ${QUOTE_IT}`, keyOffset);
    const name = key.source;
    if (!value && map.flow) {
      const message = `${quote(name)} has no value. Between { and }, a comma ends the text, and a colon needs a space after it. ${QUOTE_IT}`;
      throw new SyntaxFault('bad-yaml', message, keyOffset);
    }
    const member = { ...treeOf(reading, value, keyOffset, name), keyOffset };
    if (name === '<<') merged.push(...(isList(member.value) ? (member.members?.values() ?? []) : [member]));
    else addMember(members, name, member, reading.text);
  }
  for (const { value, offset, members: theirs = [] } of merged) {
    if (!isRecord(value))
      throw new SyntaxFault('bad-yaml', 'Only keys and their values can be merged with <<.', offset);
    for (const [name, member] of theirs) if (!members.has(name)) members.set(name, member);
  }
  return recordTree(map.range[0], members);
}

/** What only looks like a number stays as it was typed: version `1.10`, the `00` of a d100, the name `3e8`. */
function scalarOf({ value, source }: Scalar.Parsed, key?: string): Value {
  const isNumber = key !== 'version' && /^[+-]?(0|0?[1-9]\d*)(\.\d+)?$/.test(source);
  return typeof value === 'number' && !isNumber ? source : (value as Value);
}

function countAliased(reading: Reading, value: Value, depth: number, offset: number): void {
  if (++reading.aliased > LIMITS.aliasedValues) {
    const message = `The aliases in this file repeat more than ${LIMITS.aliasedValues} values, which is the limit.`;
    throw new SyntaxFault('too-many-aliases', message, offset);
  }
  if (typeof value !== 'object' || value === null) return;
  checkDepth(depth, offset);
  for (const member of Object.values(value)) countAliased(reading, member, depth + 1, offset);
}
