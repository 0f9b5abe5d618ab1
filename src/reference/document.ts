import type { Template } from '../core/phrase.js';

/** A run of text in one style. Every string is plain text, which each renderer escapes in its own way. */
export type Span =
  | string
  | { readonly style: 'strong' | 'emphasis' | 'code' | 'small'; readonly text: string }
  /** Leads to the heading with this id, if the document has it. */
  | { readonly style: 'link'; readonly text: string; readonly to: string };

/** One line of running text. */
export type Inline = readonly Span[];

/** One entry of a list, which may have a list of its own. */
export interface Item {
  readonly text: Inline;
  readonly items?: readonly Item[];
}

/** What stands under a heading. */
export type Part =
  | { readonly kind: 'paragraph'; readonly text: Inline }
  | { readonly kind: 'list'; readonly items: readonly Item[] }
  | {
      readonly kind: 'table';
      readonly head: readonly string[];
      readonly rows: readonly (readonly Inline[])[];
      /** Every column but the first holds figures. */
      readonly figures?: boolean;
    };

/** A heading with what stands under it. */
export interface Section {
  readonly title: string;
  readonly id?: string;
  /** It is one move, table or ability, to be kept together on a printed page. */
  readonly card?: boolean;
  readonly parts?: readonly Part[];
  readonly sections?: readonly Section[];
}

/** A reference or a sheet, as plain JSON, already in its reader's language. */
export interface Document extends Section {
  /** The tag of its language, such as `en`. */
  readonly lang?: string;
  /** What its list of contents is called. Without this, it has none. */
  readonly contents?: string;
  /** It is a sheet, to be set in columns on as few pages as it can be. */
  readonly layout?: 'moves' | 'playbook';
  /** Small print, after all the rest. */
  readonly footer?: readonly string[];
}

export function hasContent({ parts, sections }: Section): boolean {
  return Boolean(parts?.length || sections?.length);
}

/** Entries under their headings, in the order that each heading first comes up. */
export function grouped<T>(entries: readonly T[], headingOf: (entry: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const entry of entries) {
    const heading = headingOf(entry);
    if (!groups.get(heading)?.push(entry)) groups.set(heading, [entry]);
  }
  return [...groups];
}

/** Moves, abilities or tables under their headings. What every game has for running the table comes last. */
export function byGroup<T>(entries: readonly T[], groupOf: (entry: T) => Template | undefined): [Template, T[]][] {
  const other: Template = 'Other';
  return grouped(entries, (entry) => groupOf(entry) ?? other).sort(
    ([a], [b]) => Number(a === 'Table') - Number(b === 'Table'),
  );
}

export function styled(style: 'strong' | 'emphasis' | 'code' | 'small', text: string): Span {
  return { style, text };
}

export function paragraph(...text: Inline): Part {
  return { kind: 'paragraph', text };
}

/** A list, or nothing if it would be empty. */
export function list(items: readonly Item[]): Part[] {
  return items.length ? [{ kind: 'list', items }] : [];
}

/** A table without the columns that no row fills, or nothing if it has no rows. */
export function table(head: readonly string[], rows: readonly (readonly (Inline | string)[])[]): Part[] {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? [cell] : cell)));
  const isUsed = (_: unknown, column: number) => cells.some((row) => plainText(row[column] ?? []));
  return rows.length
    ? [{ kind: 'table', head: head.filter(isUsed), rows: cells.map((row) => row.filter(isUsed)) }]
    : [];
}

export function plainText(text: Inline): string {
  return text.map((span) => (typeof span === 'string' ? span : span.text)).join('');
}

/** The ids that links can lead to. */
export function idsIn({ id, sections = [] }: Section): string[] {
  return [...(id ? [id] : []), ...sections.flatMap(idsIn)];
}

/** An id for a heading that is safe in a URL and in an attribute, and differs whenever `id` does. */
export function anchor(kind: string, id: string): string {
  return `${kind}-${id.replace(/[^a-z0-9-]/g, (sign) => `_${sign.charCodeAt(0).toString(16)}_`)}`;
}

/** Makes a span safe for one line, as `oneLine` does, but keeps the spaces at its ends. */
export function inLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, ' ');
}
