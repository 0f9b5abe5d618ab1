/**
 * Packs: homebrew as data, checked and added to a game's rules.
 *
 * @module starmoves/homebrew
 */
export { type Base2d6, base2d6 } from './base.js';
export { extend } from './extend.js';
export type { Pack } from './pack.js';
export { parsePack } from './parse-pack.js';
