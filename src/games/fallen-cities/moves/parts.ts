import type { Template } from '../../../core/phrase.js';
import type { Expression, Outcomes, Param, Step } from './define.js';

/** Jinxed can cancel any move with this tag. */
export const setback = ['setback'];

export function amountOf(label: Template, min = 1) {
  return { type: 'number', label, min, max: 100, default: 1 } as const satisfies Param;
}

export const mate = {
  type: 'choice',
  label: 'With which team mate?',
  from: '$allies',
  none: '{actor.name} has no team mate here.',
} as const satisfies Param;

/** Makes a basic move: as a pack defines it, or else as a plain trait roll. */
export function basicMove(name: Expression, outcomes: Outcomes = {}): Step[] {
  return [
    { let: { defined: { 'move-named': name } } },
    {
      if: '$defined',
      then: { move: '$defined', ...outcomes },
      else: { move: 'trait-roll', with: { name }, ...outcomes },
    },
  ];
}
