import type { EventTypes } from '../../../format/game.js';

export const events = {} as const satisfies EventTypes;
