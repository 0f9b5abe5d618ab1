import type { Expression } from '../../../format/expressions.js';
import type { OptionSpec } from '../../../format/questions.js';
import type { Block, ChooseStep, Step } from '../../../format/steps.js';
import { APPROACHES } from '../reducers/names.js';

/** Asks for one of the options that the game supplies, and does `then` with it. With none open, nothing happens. */
export function pickThen(text: string, from: Expression, as: string, then: Block, more?: Partial<ChooseStep>): Step[] {
  return [
    { choose: 1, text, from, as, ...more },
    { if: `$${as}`, then },
  ];
}

export function option<const Id extends string>(id: Id, label: string, block?: Block): OptionSpec & { id: Id } {
  return block ? { id, label, do: block } : { id, label };
}

export const approachOptions = ['none', ...APPROACHES] as const;

export const offBalance = { disadvantage: 'forward' } as const;

export const flag = (label: string, when: Expression) => ({ type: 'flag', label, if: when, default: false }) as const;
export const text = (label: string) => ({ type: 'text', label }) as const;
export const oneOf = (label: string, from: Expression, none: string) =>
  ({ type: 'choice', label, from, none }) as const;

/** The most Guilders that a prompt accepts. */
export const FORTUNE = 1_000_000_000;

export const price = {
  type: 'number',
  label: 'What is the list price, in Guilders?',
  max: '$budget',
  default: 0,
  why: 'The crew cannot pay more.',
} as const;

export const physical = flag('Does this take physical effort?', '$badly-injured');

export const bond = flag('Does a bond of yours with {target.name} apply?', { 'bonded-with': '$target' });

/** Bonds tell both ways on a move against a crew member. */
export const bonds = {
  bond,
  theirBond: {
    ...flag('Does a bond that {target.name} has with {actor.name} apply?', { 'bonded-with': '$actor', on: '$target' }),
    who: '$target',
  },
} as const;

export const bondModifiers = [
  { source: 'Bond', advantage: '$bond' },
  { source: "{target.name}'s bond", disadvantage: '$theirBond' },
] as const;

export const target = {
  type: 'choice',
  label: 'Who is it aimed at?',
  from: '$targets',
  default: '$likely-target',
} as const;

/** From here on, a target with no sheet is no target. */
export const settleTarget = { let: { target: { 'with-sheet': '$target' } } } as const;

export const targetIsCrew = { 'crew-member': true, on: '$target' } as const;

/** A crew member's own ship is taken for granted. The game master is asked. */
export const ship = {
  type: 'choice',
  label: 'Which ship?',
  from: '$ships',
  none: 'There is no ship.',
  if: { not: '$own-ship' },
  default: '$own-ship',
} as const;

export const inPort = { group: 'Port and money', by: 'anyone' } as const;

export const intact = { that: { not: '$ship.blownUp' }, else: '{ship.name} has blown up.' } as const;
export const docked = { that: '$ship.docked', else: '{ship.name} is not docked.' } as const;
export const working = (system: string) => ({ can: { 'need-system': system } }) as const;

/** Never asked, since it changes nothing where rare goods are sold. Anywhere else, saying so has the purchase refused. */
export const rare = { type: 'flag', label: 'Is it a rare good?', optional: true, default: false } as const;
