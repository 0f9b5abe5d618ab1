import { type Item, type Part, plainText, type Section } from './document.js';

/** Renders a document as lines for a terminal. */
export function toLines({ title, parts = [], sections = [] }: Section): string[] {
  return [title, ...parts.flatMap(partLines), ...sections.flatMap((section) => ['', ...toLines(section)])];
}

function partLines(part: Part): string[] {
  if (part.kind === 'paragraph') return [plainText(part.text)];
  if (part.kind === 'list') return listLines(part.items);
  return columns([part.head, ...part.rows.map((row) => row.map(plainText))], part.figures);
}

function listLines(items: readonly Item[] = []): string[] {
  return items.flatMap((item) => [`- ${plainText(item.text)}`, ...listLines(item.items).map((line) => `  ${line}`)]);
}

/** Lines up cells in columns. With `figures`, all but the first are set to the right. */
export function columns(rows: readonly (readonly string[])[], figures = false): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, cell.length);
  const pad = (cell: string, index: number) => cell[figures && index ? 'padStart' : 'padEnd'](widths[index] ?? 0);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
