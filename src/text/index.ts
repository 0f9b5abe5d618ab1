/**
 * Play and rules in words, in any language: cards for a log, rule text for tooltips, and the templates to translate.
 *
 * @module starmoves/text
 */
export { type Language, type LanguageOptions, translate } from './language.js';
