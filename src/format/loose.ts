import { definersFor } from './define.js';
import type { Vocabulary } from './game.js';

/** For moves that use no game's own names. */
export const { move } = definersFor<Vocabulary>();
