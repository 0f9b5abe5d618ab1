/**
 * Play and rules in words, in any language: cards for a log, rule text for tooltips, and the templates to translate.
 *
 * @module starmoves/text
 */

export { type Card, cardLines } from './cards.js';
export { describeEvent, describeIssue } from './describe-event.js';
export { describeField } from './describe-field.js';
export { type Language, type LanguageOptions, translate } from './language.js';
export { messagesOf } from './messages.js';
export { type LogOptions, narrate, narrateLog } from './narrate.js';
export { describeMove, type MoveDescription } from './rules/moves.js';
export { describePrompt, type PromptDescription } from './rules/prompts.js';
