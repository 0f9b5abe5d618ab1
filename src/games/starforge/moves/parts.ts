import type { Template } from '../../../core/phrase.js';
import type { Move, Need, Outcomes, Param, Step } from './define.js';

export const fewerQuestions = '$settings.fewerQuestions';

export const payThePrice: Step = { move: 'pay-the-price' };

export const inFight: Need = { that: '$actor.inFight', else: '{actor.name} is not in a fight. Enter the Fray first.' };

export const hasVehicle: Need = { that: '$vehicles', else: 'There is no vehicle to damage.' };

export const vehicle = {
  type: 'choice',
  label: 'Which vehicle?',
  from: '$vehicles',
  none: 'There is no vehicle.',
} as const satisfies Param;

export const approach = {
  type: 'choice',
  label: 'How do you go about it?',
  options: [
    { id: 'edge', label: 'Quickly or precisely (+edge)' },
    { id: 'heart', label: 'Bravely, loyally or with charm (+heart)' },
    { id: 'iron', label: 'By force or by lasting it out (+iron)' },
    { id: 'shadow', label: 'Unseen, or by a trick (+shadow)' },
    { id: 'wits', label: 'With know-how or a sharp eye (+wits)' },
  ],
} as const satisfies Param;

/** Follows a strong hit with another move, at +1. */
export function anotherMove(source: Template, outcomes: Outcomes = {}): Step[] {
  return [
    { choose: 1, text: 'Which move do you make?', from: { 'moves-tagged': 'action' }, as: 'next' },
    { if: '$next', then: { move: '$next', modifiers: [{ source, add: 1 }], ...outcomes } },
  ];
}

/** These befall a character, so even an unconscious one makes them. */
export const suffering = { group: 'Suffer', tags: ['passive'] };

/** A move without its id, name, trigger and parameters, so that two similar moves can share the rest. */
export type MoveBody = Omit<Move, 'id' | 'name' | 'trigger' | 'params'>;

export function amountOf(label: Template) {
  return { type: 'number', label, max: 20, default: '$foe-harm', if: '$amount-unsettled' } as const satisfies Param;
}
