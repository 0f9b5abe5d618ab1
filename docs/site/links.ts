import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** Every link or image in a built site that leads to no file, to no anchor in its file, or to Markdown that is no page. */
export function brokenLinks(site: string): string[] {
  const pages = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.html'));
  const texts = new Map(pages.map((name) => [resolve(site, name), readFileSync(join(site, name), 'utf8')]));
  return [...texts].flatMap(([page, text]) =>
    [...text.matchAll(/<(?:a|img|link|script)\b[^>]*? (?:href|src)="(?![a-z]+:)([^"]+)"/g)].flatMap(([, link = '']) => {
      const [path = '', anchor] = decodeURI(link).split('#');
      const file = path ? resolve(dirname(page), path.replace(/\?.*/, '')) : page;
      const found = existsSync(file) && (!anchor || (texts.get(file)?.includes(`id="${anchor}"`) ?? true));
      return found && !file.endsWith('.md') ? [] : `${page}: ${link}`;
    }),
  );
}
