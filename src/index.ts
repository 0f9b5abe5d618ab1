/**
 * The dice, the engine and sessions. The games are in entry points of their own, such as `starmoves/starforge`.
 *
 * @module starmoves
 */
export * from './dice/index.js';
export * from './engine.js';
export * from './session.js';
