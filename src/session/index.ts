export { play } from './play.js';
export { createSession, type DiceSource, type Input, type Session, type SessionOptions } from './session.js';
export { redo, undo } from './undo.js';
