import { readFileSync } from 'node:fs';
import { fromDatasworn } from 'starmoves/datasworn';
import { extend } from 'starmoves/homebrew';
import { starforge } from 'starmoves/starforge';

export function unwrap(result) {
  if (!result.ok) throw new Error(JSON.stringify(result.issues.slice(0, 5)));
  return result.value;
}

/** One of the published packages: its data, the result of importing it, and Starforge with it added. */
export function load(file) {
  const data = JSON.parse(readFileSync(new URL(`../../node_modules/@datasworn/${file}.json`, import.meta.url), 'utf8'));
  const result = fromDatasworn(data);
  return { data, result, pack: unwrap(result), rules: unwrap(extend(starforge, unwrap(result))) };
}

/** Every item in some collections, however deep. */
export function contentsOf(collections = {}) {
  return Object.values(collections).flatMap((each) => [
    ...Object.values(each.contents ?? {}).map((item) => ({ _source: each._source, ...item })),
    ...contentsOf(each.collections),
  ]);
}
