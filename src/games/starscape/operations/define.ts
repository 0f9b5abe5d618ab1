import type { Values } from '../../../core/json.js';
import { type Context, operationsOn } from '../../../engine/context.js';
import type { Block as AnyBlock } from '../../../format/steps.js';
import type { events } from '../content/events.js';
import type { Block } from '../moves/define.js';
import type { StarscapeSheets } from '../state.js';

export type StarscapeContext = Context<StarscapeSheets, typeof events>;

export const operation = operationsOn<StarscapeSheets, typeof events>();

/** `game.follow`, with the steps checked as a move's are. */
export function follow(game: StarscapeContext, steps: Block, vars?: Values): void {
  game.follow(steps as AnyBlock, vars);
}

export const amount = { amount: { type: 'number', min: 0, default: 1 } } as const;
