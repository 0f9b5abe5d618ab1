import { type Context, operationsOn } from '../../../engine/context.js';
import type { StarforgeSheets } from '../state.js';

export type Game = Context<StarforgeSheets>;

export const operation = operationsOn<StarforgeSheets>();

export const amount = { amount: { type: 'number', min: 0 } } as const;
