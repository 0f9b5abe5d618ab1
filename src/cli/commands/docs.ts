import { resolve } from 'node:path';
import { quote } from '../../core/errors.js';
import { isRecord, own } from '../../core/json.js';
import { base2d6 } from '../../homebrew/index.js';
import type { Credit } from '../../index.js';
import type { Section } from '../../reference/document.js';
import { toHtml } from '../../reference/html.js';
import { toMarkdown } from '../../reference/markdown.js';
import { type Focus, referenceOf } from '../../reference/reference.js';
import { command, EXIT, misuse, noMore } from '../command.js';
import { writeOutput } from '../disk.js';
import { findingLine } from '../findings.js';
import { loadRules, PACK, type Stack } from '../packs.js';
import { jsonLine } from '../terminal.js';

const FORMATS: Readonly<Record<string, (document: Section) => string>> = {
  markdown: toMarkdown,
  md: toMarkdown,
  html: toHtml,
  json: (document) => jsonLine({ ok: true, document }),
};

export const docs = command({
  usage: 'starmoves docs GAME|PACK [options]',
  summary: 'Write a rules reference for a game or a pack, in Markdown or HTML.',
  options: {
    pack: PACK,
    out: { value: 'FILE', short: 'o', help: 'Write to this file. One that ends in .html gets HTML' },
    format: { value: 'FORMAT', help: 'markdown or html' },
    players: { help: 'Leave out the operations and queries, which only pack authors need' },
  },
  examples: [
    'starmoves docs starforge',
    'starmoves docs my-pack.yaml -o my-pack.html',
    'starmoves docs starscape --pack my-pack.yaml',
  ],
  async run([subject, ...rest], { pack, out, format, players, json }, terminal) {
    if (!subject) misuse('Say which game or pack to describe.');
    noMore(rest);
    if (json && format) misuse('Give --json or --format, not both.');
    const wanted = json ? 'json' : (format?.toLowerCase() ?? (/\.html?$/i.test(out ?? '') ? 'html' : 'markdown'));
    const render = own(FORMATS, wanted) ?? misuse(`Unknown format ${quote(format)}. Use markdown or html.`);
    const stack = await loadRules(subject, pack);
    if (out && stack.layers.some(({ source }) => resolve(source.file) === resolve(out)))
      misuse(`${out} is one of the packs. Write to another file.`);
    for (const warning of stack.warnings) terminal.warn(findingLine(warning));
    const text = render(referenceOf(stack.rules, { ...focusOn(subject, stack), forPlayers: players }));
    if (out) writeOutput(out, text);
    else terminal.write(text);
    return EXIT.ok;
  },
});

/** A pack's reference covers what it adds, unless the pack is a game of its own. */
function focusOn(subject: string, { layers }: Stack): Focus {
  const credits = layers.flatMap(({ pack }) => (isRecord(pack.credit) ? (pack.credit as Credit) : []));
  const layer = layers.find(({ source }) => source.file === subject);
  if (!layer || layer.before === base2d6) return { credits };
  return { credits, since: layer.before, title: String(layer.pack.name || layer.pack.id) };
}
