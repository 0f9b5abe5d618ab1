import { whole } from '../../../core/checks.js';
import { type Content, PRINTED, settingOf } from '../../../core/content.js';
import { refuse } from '../../../core/errors.js';
import type { Character, Foe } from '../state.js';
import { alienIn } from './aliens.js';
import { named } from './names.js';
import { settings } from './settings.js';
import { applyDefender, applyFinisher, hasTag } from './tags.js';

/** An attack's damage before armour, and the bonded item that it is made with, if any. */
export type Blow = { readonly damage: number; readonly item?: string | undefined };

const MAJOR = 5;

export function isMajor({ toughness }: Foe): boolean {
  return toughness >= MAJOR;
}

export function isDefeated({ damage, toughness }: Foe): boolean {
  return damage >= toughness;
}

function squadEdge({ squadLeader }: Character, rules: Content): number {
  return squadLeader ? settingOf(rules, settings, 'squadEdge') : 0;
}

/**
 * Takes off armour and a squad's edge, then applies Defender. What is left is a new wound, with an X for each point.
 *
 * @example
 * ```ts
 * import { sampleGame, takeDamage } from 'starmoves/fallen-cities';
 *
 * const { okoro } = sampleGame().characters;
 * if (okoro) takeDamage(okoro, 3); // armour 1 leaves a wound of two X boxes
 * ```
 */
export function takeDamage(character: Character, damage: number, rules: Content = PRINTED): Character {
  const final = Math.max(0, whole(damage, 'damage') - character.armour - squadEdge(character, rules));
  const x = hasTag(character, 'defender', rules) ? applyDefender(final) : final;
  return x ? { ...character, wounds: [...character.wounds, { name: `Wound of ${x}`, x, o: 0 }] } : character;
}

/** Heals every O box, then turns one X of each wound into an O. A wound with no boxes left is gone. */
export function healWounds(character: Character): Character {
  return { ...character, wounds: character.wounds.flatMap(({ name, x }) => (x ? { name, x: x - 1, o: 1 } : [])) };
}

/** Damages a foe: adds a squad's edge and a bonded item's improvements, takes off armour, then applies Finisher. */
export function dealDamage(foe: Foe, attacker: Character, { damage, item }: Blow, rules: Content = PRINTED): Foe {
  const { harm = 0, stress = 0, fault = '' } = item === undefined ? {} : alienIn(attacker, named(item, 'item'));
  if (fault) refuse('faulty-item', `That item is ${fault}. Have its alien mend it first.`, ['item']);
  const left = Math.max(0, foe.toughness - foe.damage);
  const final = Math.max(0, whole(damage, 'damage') + harm + squadEdge(attacker, rules) - foe.armour);
  const dealt = hasTag(attacker, 'finisher', rules) ? applyFinisher(final, left) : final;
  return { ...foe, damage: foe.damage + dealt, stress: foe.stress + stress };
}

/** Slays a foe outright. A major one, which takes 5 damage or more to defeat, is refused. */
export function slay(foe: Foe): Foe {
  if (isMajor(foe)) refuse('major-foe', `${foe.name} is a major foe, whom no one shot can slay.`, ['target']);
  return { ...foe, damage: Math.max(foe.damage, foe.toughness) };
}
