/** Remembers what follows from rules or a move alone. They never change, so it is never stale. */
export function memo<Data extends object, Result>(derive: (data: Data) => Result): (data: Data) => Result {
  const results = new WeakMap<Data, Result>();
  return (data) => {
    let result = results.get(data);
    if (result === undefined) {
      result = derive(data);
      results.set(data, result);
    }
    return result;
  };
}

/**
 * Remembers what follows from a text, such as a path or a template. A game has a few thousand of those at most, but a
 * paused move from outside could bring any number, so it starts afresh when it holds its `limit`.
 */
export function memoOfText<Result>(derive: (text: string) => Result, limit = 20_000): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      result = derive(text);
      if (results.size >= limit) results.clear();
      results.set(text, result);
    }
    return result;
  };
}
