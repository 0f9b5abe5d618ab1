import { whole } from '../../../core/checks.js';
import { type Content, PRINTED } from '../../../core/content.js';
import { own } from '../../../core/json.js';
import { reads } from '../../../core/reads.js';
import type { Character } from '../state.js';
import { playbookAbilities, type Trained } from './playbooks.js';

export const TAGS = [
  'stoic',
  'tolerant',
  'robust',
  'stout',
  'centred',
  'predictor',
  'rapport',
  'trustworthy',
  'cool',
  'keen',
  'observant',
  'spotter',
  'searcher',
  'hardened',
  'fast',
  'empathic',
  'defender',
  'trader',
  'finisher',
  'leader',
  'forensic',
  'hoarder',
  'thrifty',
  'jinxed',
  'expert',
  'demolitionist',
  'assault',
  'wired',
] as const;

/** One of the 28 permanent tags. A character holds it among their `abilities`. */
export type Tag = (typeof TAGS)[number];

/** Anyone who may have tags. Their playbook's fields are read only under rules that have playbooks. */
export type Tagged = Pick<Character, 'abilities'> & Partial<Trained>;

/** A tag counts whether it was bought or came with a playbook move. */
export function hasTag(character: Tagged, tag: Tag, rules: Content): boolean {
  const { abilities } = reads(character, { abilities: ['text'] });
  return abilities.includes(tag) || playbookAbilities(character as Trained, rules).includes(tag);
}

/** The Defender tag: final damage of more than 3 is lowered by 1. */
export function applyDefender(damage: number): number {
  return whole(damage, 'damage') > 3 ? damage - 1 : damage + 0;
}

/** The Finisher tag: a blow that would leave its target 1 short of defeat does 1 more. `left` is the damage that would defeat it. */
export function applyFinisher(damage: number, left: number): number {
  const short = whole(left, 'left') - whole(damage, 'damage');
  return damage > 0 && short === 1 ? damage + 1 : damage + 0;
}

/** Marks Stress. The first point of each session goes in a Cool character's extra box instead. */
export function sufferStress<C extends Tagged & Pick<Character, 'stress' | 'used'>>(
  character: C,
  amount: number,
  rules: Content = PRINTED,
): C {
  const { stress, used } = reads(character, { stress: 'number', used: 'record' });
  const boxed = whole(amount, 'amount') > 0 && hasTag(character, 'cool', rules) && !own(used, 'cool');
  if (!boxed) return { ...character, stress: stress + amount };
  return { ...character, stress: stress + amount - 1, used: { ...used, cool: 'session' } };
}

/** Adds Salvage. A Searcher who finds any finds 1 more. */
export function findSalvage<C extends Tagged & Pick<Character, 'salvage'>>(
  character: C,
  amount: number,
  rules: Content = PRINTED,
): C {
  reads(character, { salvage: 'number' });
  const extra = whole(amount, 'amount') > 0 && hasTag(character, 'searcher', rules) ? 1 : 0;
  return { ...character, salvage: character.salvage + amount + extra };
}

/** Leaves a character needing to reload, unless they are Fast. */
export function sufferReload<C extends Tagged & Pick<Character, 'mustReload'>>(
  character: C,
  rules: Content = PRINTED,
): C {
  return hasTag(character, 'fast', rules) ? character : { ...character, mustReload: true };
}
