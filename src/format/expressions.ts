import type { Vocabulary } from './game.js';

/**
 * A value in a move. Text that starts with `$` names a variable, a field or a query (`$amount`,
 * `$target.health`, `$allies`); an object calls a query (`{ 'at-least': ['$actor.trust', 3] }`);
 * anything else stands for itself. As a condition, `null`, `false`, `0`, `''` and `[]` are false.
 */
export type Expression<G extends Vocabulary = Vocabulary> =
  null | boolean | number | string | readonly Expression<G>[] | Query<G>;

/** A call to a query. Its other arguments go in `with`, and `on` says whom it is asked about. */
export type Query<G extends Vocabulary = Vocabulary> = G extends { readonly queries: infer Queries extends object }
  ? object & QueryIn<WithQueries<Queries>, keyof Queries>
  : { readonly [query: string]: Expression };

/**
 * All that an expression needs of a vocabulary. The compiler builds a type anew for each vocabulary, and a game may have
 * one for each card, so this lets those with the same queries share the work.
 */
export type QueriesOf<G> = G extends { readonly queries: infer Queries extends object }
  ? WithQueries<Queries>
  : Vocabulary;

interface WithQueries<Queries extends object> extends Vocabulary {
  readonly queries: Queries;
}

type QueryIn<G extends Vocabulary, Names extends PropertyKey> = {
  readonly [Name in Names | 'all' | 'any' | 'on' | 'with']?: Name extends 'with' ? Expression : Expression<G>;
};

/** A value that is worked out in play: a `$variable`, or a query. */
export type Computed<G extends Vocabulary = Vocabulary> = `$${string}` | Query<G>;

/** The keys that a call to an operation or a query may have besides its name. */
export const CALL_KEYS: readonly string[] = ['with', 'on', 'as'];

/** The operation or query that a call names. */
export function nameIn(call: object): string {
  for (const key in call) if (key !== 'with' && key !== 'on' && key !== 'as') return key;
  return '';
}

/** `$100` is money, and `$amount` a variable. */
export function isPath(text: string): boolean {
  return text.charCodeAt(0) === 36 && text.charCodeAt(1) >= 65;
}
