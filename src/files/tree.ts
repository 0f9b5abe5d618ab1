import { type Path, quote } from '../core/errors.js';
import type { Value } from '../core/json.js';
import { LIMITS } from './limits.js';

/** A parsed value that knows where in the text it, its key and its members stand. */
export interface Tree {
  readonly value: Value;
  readonly offset: number;
  readonly keyOffset?: number;
  readonly members?: ReadonlyMap<string, Tree>;
}

/** A place in a file, counted from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Why some text cannot be parsed, and where. */
export class SyntaxFault extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

export function listTree(offset: number, items: readonly Tree[]): Tree {
  const members = new Map(items.map((item, index) => [String(index), item]));
  return { value: items.map((item) => item.value), offset, members };
}

export function recordTree(offset: number, members: ReadonlyMap<string, Tree>): Tree {
  // `fromEntries` makes even `__proto__` an ordinary key, which the checker then refuses.
  return { value: Object.fromEntries([...members].map(([key, { value }]) => [key, value])), offset, members };
}

/** Adds a member to a record. Keeping either of two with the same key would silently lose the other. */
export function addMember(members: Map<string, Tree>, key: string, member: Tree, text: string): void {
  const first = members.get(key);
  if (first) {
    const { line } = placesIn(text)(first.keyOffset ?? first.offset);
    const message = `The key ${quote(key)} is already given on line ${line}. Keep one, or start a new entry here.`;
    throw new SyntaxFault('duplicate-key', message, member.keyOffset ?? member.offset);
  }
  members.set(key, member);
}

export function checkDepth(depth: number, offset: number): void {
  if (depth > LIMITS.depth) {
    throw new SyntaxFault(
      'too-deep',
      `This is nested more than ${LIMITS.depth} levels deep, which is the limit.`,
      offset,
    );
  }
}

/** Where a path leads: to a plain value itself, to the key of anything larger, or as near as the file goes. */
export function offsetOf(root: Tree, path: Path, atKey: boolean): number {
  let tree = root;
  for (const key of path) {
    const member = tree.members?.get(String(key));
    // One thing may be written where a list of them is wanted.
    if (!member && key === 0) continue;
    if (!member) break;
    tree = member;
  }
  return tree.members || atKey || tree.value === null ? (tree.keyOffset ?? tree.offset) : tree.offset;
}

/** Returns a function from an offset in this text to its line and column. */
export function placesIn(text: string): (offset: number) => Place {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle;
    }
    return { line: low + 1, column: offset - (starts[low] as number) + 1 };
  };
}
