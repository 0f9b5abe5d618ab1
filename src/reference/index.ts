import type { AnyRules } from '../index.js';
import { toHtml } from './html.js';
import { toMarkdown } from './markdown.js';
import { type Focus, referenceOf } from './reference.js';

/** A game's rules reference, as Markdown. */
export function rulesMarkdown(rules: AnyRules, focus?: Focus): string {
  return toMarkdown(referenceOf(rules, focus));
}

/** A game's rules reference, as one self-contained page. */
export function rulesHtml(rules: AnyRules, focus?: Focus): string {
  return toHtml(referenceOf(rules, focus));
}
