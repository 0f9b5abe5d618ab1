import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  type Pair,
  Parser,
  type Scalar,
  visit,
  type YAMLMap,
} from 'yaml';
import { quote } from '../core/errors.js';
import { LIMITS } from './limits.js';
import { checkKeys, type Offsets, type Parsed, ParseError, tooDeep } from './parsed.js';
import { cutAtHash, explain, pastedRows, QUOTE_IT, splitAtColon } from './yaml-advice.js';

const OPTIONS = { merge: true, schema: 'core', uniqueKeys: false, resolveKnownTags: false };

/** Reads one YAML 1.2 document, with anchors and merge keys. */
export function parseYaml(text: string): Parsed {
  if (text.length > LIMITS.yamlLength) {
    const message = `YAML may hold ${LIMITS.yamlLength} characters at most. Split the pack, or save it as JSON.`;
    throw new ParseError('too-large', message, 0);
  }
  const pasted = pastedRows(text);
  if (pasted) throw pasted;
  const documents = documentsIn(text);
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) throw explain(text, error);
  const [first, second] = documents.filter(({ contents }) => contents && !(isScalar(contents) && !contents.source));
  if (second) fail('A second document starts here. Give each its own file.', second.range[0]);
  const warnings = first ? prepare(text, first) : [];
  return { value: first?.toJS() ?? null, offsets: offsetsOf(first?.contents), warnings };
}

function documentsIn(text: string): Document.Parsed[] {
  const { stackTraceLimit } = Error;
  // The parser makes an error for every bad token, and in a file of nothing else, their stacks take many seconds.
  Error.stackTraceLimit = 0;
  try {
    return [...new Composer(OPTIONS).compose(tokensOf(text), true)];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Stops at the first bad token or at the limit of depth, where `parseDocument` would run on for seconds. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    // The stack also holds the document, and the value being read.
    if (parser.stack.length - 2 > LIMITS.depth) throw tooDeep(parser.offset);
  }
  yield* parser.end();
}

/**
 * Checks each node, and puts what an alias names in its place. The library's own limit counts uses of an alias,
 * where ours counts the values that they repeat.
 */
function prepare(text: string, document: Document): ParseError[] {
  const warnings: ParseError[] = [];
  const anchors = new Map<string, Node>();
  const seen = new Set<Node>();
  let repeated = 0;
  let lastAlias = 0;
  visit(document, {
    Node(role, node, ancestors) {
      if (isAlias(node)) {
        const named = anchors.get(node.source);
        lastAlias = startOf(node);
        if (named && !ancestors.includes(named)) return named;
        fail(`No anchor &${node.source} ends above here. ${QUOTE_IT}`, lastAlias);
      }
      if (isCollection(node) && ancestors.filter(isCollection).length >= LIMITS.depth) throw tooDeep(startOf(node));
      if (seen.has(node)) {
        if (role === 'key' || ++repeated <= LIMITS.aliasedValues) return;
        const message = `The aliases in this file repeat more than ${LIMITS.aliasedValues} values, which is the limit.`;
        throw new ParseError('too-many-aliases', message, lastAlias);
      }
      seen.add(node);
      if (node.anchor) anchors.set(node.anchor, node);
      const key = role === 'value' ? ((ancestors.at(-1) as Pair).key as Scalar) : undefined;
      if (node.tag) fail(`A value that starts with ! is a YAML tag. ${QUOTE_IT}`, startOf(key ?? node));
      if (isMap(node)) prepareMap(text, node);
      if (!isScalar(node) || role === 'key') return;
      // What only looks like a number stays as it was typed: version `1.10`, the `00` of a d100, the name `3e8`.
      const isNumber = key?.source !== 'version' && /^[+-]?(0|0?[1-9]\d*)(\.\d+)?$/.test(node.source ?? '');
      if (typeof node.value === 'number' && !isNumber) node.value = node.source;
      warnings.push(...cutAtHash(text, node));
    },
  });
  visit(document, {
    Pair(_, pair) {
      if (isMerge(pair) && !mergedBy(pair).every(isMap))
        fail('Only keys and their values can be merged with <<.', startOf(pair.key));
    },
  });
  return warnings;
}

function prepareMap(text: string, map: YAMLMap): void {
  for (const pair of map.items) {
    const { key, value } = pair;
    if (!isScalar(key)) fail(`A key must be plain text. ${QUOTE_IT}`, startOf(key ?? map));
    const split = splitAtColon(text, key);
    if (split) throw split;
    if (!value && map.flow) {
      const why = 'Between { and }, a comma ends the text, and a colon needs a space after it.';
      fail(`${quote(key.source)} has no value. ${why} ${QUOTE_IT}`, startOf(key));
    }
    if (!isMerge(pair)) key.value = key.source;
  }
  const own = map.items.filter((pair) => !isMerge(pair));
  checkKeys(
    text,
    own.map(({ key }) => [(key as Scalar<string>).value, startOf(key)]),
  );
  // A record's own keys come first, wherever its `<<` stands.
  map.items = [...own, ...map.items.filter(isMerge)];
}

function offsetsOf(node: unknown, key?: number): Offsets {
  const value = startOf(node);
  if (!isCollection(node)) return { key, value: isScalar(node) && node.value !== null ? value : (key ?? value) };
  const member = (name: string) => {
    if (isSeq(node)) return node.has(name) ? offsetsOf(node.get(name, true)) : undefined;
    const pair = pairsOf(node as YAMLMap).find((pair) => (pair.key as Scalar).value === name);
    return pair && offsetsOf(pair.value, startOf(pair.key));
  };
  return { key, value, member };
}

function pairsOf(map: YAMLMap): Pair[] {
  return map.items.flatMap((pair) => (isMerge(pair) ? (mergedBy(pair) as YAMLMap[]).flatMap(pairsOf) : pair));
}

function isMerge({ key }: Pair): boolean {
  return isScalar(key) && typeof key.value === 'symbol';
}

function mergedBy({ value }: Pair): unknown[] {
  return isSeq(value) ? value.items : [value];
}

function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

function fail(message: string, offset: number): never {
  throw new ParseError('bad-yaml', message, offset);
}
