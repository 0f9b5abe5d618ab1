import type { Values } from '../../../core/json.js';
import type { Text } from '../../../core/phrase.js';
import { type Context, operationsOn } from '../../../engine/context.js';
import type { Block as AnyBlock } from '../../../format/steps.js';
import type { events } from '../content/events.js';
import type { Block } from '../moves/define.js';
import type { FallenCitiesSheets } from '../state.js';

export type FallenCitiesContext = Context<FallenCitiesSheets, typeof events>;

export const operation = operationsOn<FallenCitiesSheets, typeof events>();

/** `game.follow`, with the steps checked as a move's are. */
export function follow(game: FallenCitiesContext, steps: Block, vars?: Values): void {
  game.follow(steps as AnyBlock, vars);
}

export const amount = { type: 'number', min: 0 } as const;
export const text = { type: 'text' } as const;
export const optionalText = { type: 'text', optional: true } as const;

/** An option that a query supplies, with the reason if it is closed. */
export function option(id: string, label: Text, closed?: Text | false): { id: string; label: Text; closed?: Text } {
  return closed ? { id, label, closed } : { id, label };
}
