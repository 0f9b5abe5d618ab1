import type { Words } from '../../../format/words.js';
import type { FallenCitiesSheets } from '../state.js';
import { events } from './events.js';

export const words: Words<FallenCitiesSheets> = { events };
