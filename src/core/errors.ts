/** The keys and indexes that lead to a value, such as `['characters', 'kira', 'health']`. */
export type Path = readonly (string | number)[];

/** One thing that is wrong. Programs match on `code`; `message` is for people and may be reworded. */
export interface Issue {
  readonly code: string;
  readonly path: Path;
  readonly message: string;
}

/** What a function returns when its input comes from outside: a value, or every reason why not. */
export type Result<T> =
  | { readonly ok: true; readonly value: T; readonly warnings: Issue[] }
  | { readonly ok: false; readonly issues: Issue[] };

/** Thrown when a direct call, such as `edit` or a reducer, would break a rule. Nothing has changed. */
export class RulesError extends Error implements Issue {
  override readonly name = 'RulesError';
  /** The kind of fault, such as `out-of-range`. */
  readonly code: string;
  /** Where in the input the fault lies. */
  readonly path: Path;

  constructor(code: string, message: string, path: Path = []) {
    super(message);
    this.code = code;
    this.path = path;
  }

  /** Goes by name, so that `instanceof` holds in a program that loads both the ESM and the CommonJS build. */
  static override [Symbol.hasInstance](error: unknown): boolean {
    return error instanceof Error && error.name === 'RulesError';
  }
}

export function refuse(code: string, message: string, path?: Path): never {
  throw new RulesError(code, message, path);
}

/** The issue that a caught `RulesError` carries. Any other error is a bug, and is thrown on. */
export function issueOf(error: unknown): Issue {
  if (!(error instanceof RulesError)) throw error;
  return { code: error.code, path: error.path, message: error.message };
}

/** Runs `work`, and turns a broken rule into a failed result. */
export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work(), warnings: [] };
  } catch (error) {
    return { ok: false, issues: [issueOf(error)] };
  }
}

/** Why `act` would be refused, if it would. A reducer's own message can then close an option. */
export function whyNot(act: () => unknown): string | undefined {
  const result = attempt(act);
  return result.ok ? undefined : result.issues[0]?.message;
}

/** Shows a value from outside in a message, briefly. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
