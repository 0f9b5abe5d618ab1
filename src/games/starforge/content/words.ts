import type { Words } from '../../../format/words.js';
import type { StarforgeSheets } from '../state.js';
import { events } from './events.js';

export const words: Words<StarforgeSheets> = { events };
