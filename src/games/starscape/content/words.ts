import type { Words } from '../../../format/words.js';
import type { StarscapeSheets } from '../state.js';
import { events } from './events.js';

export const words: Words<StarscapeSheets> = { events };
