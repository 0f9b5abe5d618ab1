import type { Words } from '../../../format/words.js';
import type { ImpulseDriveSheets } from '../state.js';
import { events } from './events.js';

export const words: Words<ImpulseDriveSheets> = { events };
