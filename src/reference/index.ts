/**
 * Rules references, moves sheets and playbook sheets, in any language, as data, Markdown or HTML.
 *
 * @module starmoves/reference
 */
export type { Document, Inline, Item, Part, Section, Span } from './document.js';
export { toHtml } from './html.js';
export { toMarkdown } from './markdown.js';
export { type ReferenceOptions, referenceOf } from './reference.js';
