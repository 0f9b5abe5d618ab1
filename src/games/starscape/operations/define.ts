import { operationsOn } from '../../../engine/context.js';
import type { StarscapeSheets } from '../state.js';

export const operation = operationsOn<StarscapeSheets>();

export const amount = { amount: { type: 'number', min: 0, default: 1 } } as const;
