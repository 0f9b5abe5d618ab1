import { type PhraseValue, phrase } from './phrase.js';

/** "A, B and C". */
export function allOf(items: readonly PhraseValue[]): PhraseValue {
  return items.length > 1 ? phrase('{list} and {last}', allButLast(items)) : items;
}

/** "A, B or C". */
export function anyOf(items: readonly PhraseValue[]): PhraseValue {
  return items.length > 1 ? phrase('{list} or {last}', allButLast(items)) : items;
}

function allButLast(items: readonly PhraseValue[]) {
  return { list: items.slice(0, -1), last: items.slice(-1) };
}
