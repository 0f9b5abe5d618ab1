import { currentId } from './ids.js';

const EMBEDDED_TABLE = /\{\{table[a-z_]*[:>]([^{}]*)\}\}/g;
const LINK = /\[([^[\]]*)\]\((?:id:|datasworn:)?([^()[\s]*)\)/g;

/** Datasworn's Markdown as plain text. Braces go too, since a move would fill them in. */
export function plain(markdown: string): string {
  if (!/[{}[*_]/.test(markdown)) return markdown.trim();
  return markdown
    .replace(EMBEDDED_TABLE, '(Roll on its table.)')
    .replace(LINK, '$1')
    .replace(/__|\*\*/g, '')
    .replace(/^ {0,8}\* /gm, '- ')
    .replace(/\*([^*\n]+)\*/g, '$1')
    .replaceAll('{', '(')
    .replaceAll('}', ')')
    .trim();
}

/** The ids of the tables that are printed inside some text. The id of a move or a collection stands for all of its own. */
export function embedsIn(markdown: string): string[] {
  return Array.from(markdown.matchAll(EMBEDDED_TABLE), ([, id = '']) => currentId(id));
}

/** The ids that some text links to. */
export function linksIn(markdown: string): string[] {
  return Array.from(markdown.matchAll(LINK), ([, , id = '']) => currentId(id));
}

/** A label as a sheet shows it. Datasworn writes them in lower case. */
export function capitalized(label: string): string {
  return plain(label).replace(/^./, (first) => first.toUpperCase());
}
