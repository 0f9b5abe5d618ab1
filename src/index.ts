/**
 * The dice, the engine and sessions. The games are in entry points of their own, such as `starmoves/starforge`.
 *
 * @module starmoves
 */
export * from './dice/index.js';
export * from './engine/index.js';
export * from './session/index.js';
