import { type Document, type Inline, type Item, idsIn, inLine, type Part, type Section } from './document.js';
import { toLines } from './plain.js';
import { STYLE } from './style.js';

const TAGS = { strong: 'strong', emphasis: 'em', code: 'code', small: 'small' } as const;

/** The characters that two pages hold in the usual type. */
const LONG = 13_000;

/** Renders a document as one HTML page that loads nothing and runs nothing. */
export function toHtml(document: Document): string {
  const ids = new Set(idsIn(document));
  const line = (text: Inline) =>
    text
      .map((span) => {
        if (typeof span === 'string') return escaped(span);
        if (span.style !== 'link') return tag(TAGS[span.style], escaped(span.text));
        return ids.has(span.to) ? link(span.to, span.text) : escaped(span.text);
      })
      .join('');
  const list = (items: readonly Item[] = []): string =>
    items.length ? tag('ul', items.map((item) => tag('li', line(item.text) + list(item.items))).join('\n')) : '';
  const block = (part: Part): string => {
    if (part.kind === 'paragraph') return tag('p', line(part.text));
    if (part.kind === 'list') return list(part.items);
    const head = tag(
      'tr',
      part.head.map((cell) => (cell ? tag('th', escaped(cell), ' scope="col"') : tag('td', ''))).join(''),
    );
    const rows = part.rows.map((cells) => tag('tr', cells.map((cell) => tag('td', line(cell))).join('')));
    const table = tag('table', tag('thead', head) + tag('tbody', rows.join('\n')));
    return tag('div', table, ` class="${part.figures ? 'table figures' : 'table'}"`);
  };
  const section = ({ id, title, card, parts = [], sections = [] }: Section, level: number): string => {
    const inside = [
      tag(`h${Math.min(level, 6)}`, escaped(title)),
      ...parts.map(block),
      ...sections.map((s) => section(s, level + 1)),
    ];
    return tag(card ? 'article' : 'section', inside.join('\n'), id ? ` id="${escaped(id)}"` : '');
  };
  const footer = (document.footer ?? []).map((text) => tag('p', tag('small', escaped(text)))).join('');
  return `<!doctype html>
<html lang="${escaped(document.lang ?? 'en')}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(document.title)}</title>
<style>${STYLE}</style>
</head>
<body dir="auto" class="${escaped(classOf(document))}">
<main>${section(document, 1)}${footer}</main>
${document.contents ? tag('nav', contents(document.sections), ` aria-label="${escaped(document.contents)}"`) : ''}
</body>
</html>
`;
}

/** A moves sheet with more to say is set in smaller type, to keep it to two pages. */
function classOf(document: Document): string {
  if (document.layout !== 'moves') return document.layout ?? 'full';
  const { length } = toLines(document).join('').replace(/ +/g, ' ');
  return length > LONG ? 'moves long' : 'moves';
}

function contents(sections: readonly Section[] = []): string {
  const entries = sections.map(({ id, title, sections: inner }) =>
    tag('li', (id ? link(id, title) : tag('span', escaped(title))) + contents(inner)),
  );
  return entries.length ? tag('ul', entries.join('\n')) : '';
}

function link(id: string, text: string): string {
  return tag('a', escaped(text), ` href="#${escaped(id)}"`);
}

function tag(name: string, html: string, attributes = ''): string {
  return `<${name}${attributes}>${html}</${name}>`;
}

function escaped(text: string): string {
  return inLine(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
