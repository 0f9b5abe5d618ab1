import type { Expression } from '../../../format/expressions.js';
import type { Need, Param } from '../../../format/questions.js';
import type { Step } from '../../../format/steps.js';

export const crewmate = {
  type: 'choice',
  label: 'Which crewmate?',
  from: '$allies',
  none: '{actor.name} has no crewmate here.',
} as const satisfies Param;

export const hasCrewmate: Need = { that: '$allies', else: crewmate.none };

export const both: Expression = ['$actor', '$target'];

export const gainTrust: Step = { gain: { trust: 1 } };

export const markCondition: Step = { 'mark-condition': 1 };

/** Picks a crewmate, if any is here, for a step that knows them as `$crewmate`. */
export function withCrewmate(text: string, key: string, then: Step): Step[] {
  return [
    { choose: 1, text, from: '$allies', key, as: 'crewmate' },
    { if: '$crewmate', then },
  ];
}
