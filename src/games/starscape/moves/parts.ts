import type { Template } from '../../../core/phrase.js';
import type { Expression, Need, Param, Step } from './define.js';

export const crewmate = {
  type: 'choice',
  label: 'Which crewmate?',
  from: '$allies',
  none: '{actor.name} has no crewmate here.',
} as const satisfies Param;

export const hasCrewmate: Need = { that: '$allies', else: crewmate.none };

/** What you may want of a crewmate whom you Confront. */
export const DEMANDS = [
  { id: 'concede', label: 'They grant that you were right' },
  { id: 'admit-fault', label: 'They take the blame' },
  { id: 'apologize', label: 'They say sorry, to you or to another' },
  { id: 'commit', label: 'They promise to do something definite' },
] as const;

export const both: Expression = ['$actor', '$target'];

export const gainTrust: Step = { gain: { trust: 1 } };

export const markCondition: Step = { 'mark-condition': 1 };

/** Picks a crewmate, if any is here, for a step that knows them as `$crewmate`. */
export function withCrewmate(text: Template, key: string, then: Step): Step[] {
  return [
    { choose: 1, text, from: '$allies', key, as: 'crewmate' },
    { if: '$crewmate', then },
  ];
}
