import type { Text } from '../../../core/phrase.js';
import { type Context, operationsOn } from '../../../engine/context.js';
import type { Candidate } from '../../../engine/run/options.js';
import type { FallenCitiesSheets } from '../state.js';

export type Game = Context<FallenCitiesSheets>;

export const operation = operationsOn<FallenCitiesSheets>();

export const amount = { type: 'number', min: 0 } as const;
export const text = { type: 'text' } as const;
export const optionalText = { type: 'text', optional: true } as const;

export function option(id: string, label: string, closed?: Text | false): Candidate {
  return closed ? { id, label, closed } : { id, label };
}
