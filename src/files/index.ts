/**
 * Reads packs from YAML or JSON text, with a line and a column for every issue. No other entry point loads a parser.
 *
 * @module starmoves/files
 */
export { readPack } from './pack.js';
export type { FileIssue, FileResult } from './source.js';
