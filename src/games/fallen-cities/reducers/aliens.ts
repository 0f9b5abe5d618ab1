import { oneOf } from '../../../core/checks.js';
import { quote, refuse } from '../../../core/errors.js';
import { giveOngoing } from '../../../pbta/forward.js';
import type { BondedAlien, Character } from '../state.js';
import { isSameName, named } from './names.js';

export const FAULTS = ['jammed', 'offline', 'damaged'] as const;
export const IMPROVEMENTS = ['harm', 'stress', 'no-jamming', 'forward', 'other'] as const;

/** What can be wrong with a bonded item. */
export type Fault = (typeof FAULTS)[number];
/** What a bonded alien can do for its item. */
export type Improvement = (typeof IMPROVEMENTS)[number];

export function alienIn({ name, aliens }: Character, item: string): BondedAlien {
  return (
    aliens.find((alien) => isSameName(alien.name, item)) ??
    refuse('unknown-id', `${name} has no alien bonded to ${quote(item)}. Bond one first.`, ['item'])
  );
}

function withAlien(character: Character, old: BondedAlien, changes: Partial<BondedAlien>): Character {
  const at = character.aliens.indexOf(old);
  return {
    ...character,
    aliens: character.aliens.map((alien, index) => (index === at ? { ...old, ...changes } : alien)),
  };
}

export function bondAlien(character: Character, item: string): Character {
  const name = named(item, 'item');
  if (character.aliens.some((alien) => isSameName(alien.name, name))) {
    refuse('already-held', `An alien is already bonded to ${quote(name)}. Improve it instead.`, ['item']);
  }
  const alien: BondedAlien = { name, harm: 0, stress: 0, noJamming: false, quirks: [], fault: '' };
  return { ...character, aliens: [...character.aliens, alien] };
}

/** `detail` is the condition of a +1 forward, or the whole of any other improvement. */
export function improveAlien(character: Character, item: string, improvement: Improvement, detail?: string): Character {
  const alien = alienIn(character, named(item, 'item'));
  switch (oneOf(improvement, IMPROVEMENTS, 'improvement', ['improvement'])) {
    case 'harm':
      return withAlien(character, alien, { harm: alien.harm + 1 });
    case 'stress':
      return withAlien(character, alien, { stress: alien.stress + 1 });
    case 'no-jamming':
      if (alien.noJamming) refuse('already-held', 'That item already never jams.', ['improvement']);
      return withAlien(character, alien, { noJamming: true, fault: alien.fault === 'jammed' ? '' : alien.fault });
    case 'forward': {
      const source = `${alien.name} (${named(detail, 'name')})`;
      if (character.modifiers.some((modifier) => modifier.source === source)) {
        refuse('already-held', 'That item already gives +1 on that condition. Name another.', ['name']);
      }
      return giveOngoing(character, { source, add: 1, offered: true });
    }
    case 'other':
      return withAlien(character, alien, { quirks: [...alien.quirks, named(detail, 'name')] });
  }
}

/** Gives a bonded item a fault, or with `''` mends it. One that never jams ignores a jam, and a fault never replaces a worse one. */
export function setFault(character: Character, item: string, fault: Fault | ''): Character {
  const alien = alienIn(character, named(item, 'item'));
  const order = ['', ...FAULTS] as const;
  const isMilder = order.indexOf(oneOf(fault, order, 'fault', ['fault'])) < order.indexOf(alien.fault);
  const ignored = fault && (isMilder || (fault === 'jammed' && alien.noJamming));
  return ignored ? character : withAlien(character, alien, { fault });
}
