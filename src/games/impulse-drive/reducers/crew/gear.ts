import { oneOf } from '../../../../core/checks.js';
import { conformRecord } from '../../../../core/conform.js';
import { type Content, entryOf, PRINTED } from '../../../../core/content.js';
import { refuse } from '../../../../core/errors.js';
import { GEAR } from '../../content/catalogs/gear.js';
import type { Character } from '../../state.js';
import { gearShapes } from '../entries.js';
import { byKey, changeAt, keyed, listedEntry, removeAt } from '../lists.js';
import { GEAR_STATUSES } from '../names.js';

/** A piece of gear on a sheet. Whatever it leaves out comes from the catalogue entry that `id` names. */
export type Gear = Character['gear'][number];

export type Carried = ReturnType<typeof gearOf>[number];

/** A character's gear, with the catalogue's values filled in. Reducers and moves name each piece by its `key`. */
export function gearOf(character: Character, rules: Content = PRINTED) {
  return keyed(
    character.gear.map((item) => {
      const entry = listedEntry(rules, GEAR, item.id);
      return { ...entry, ...item, name: item.name || entry.name || 'Gear', tags: item.tags ?? entry.tags ?? [] };
    }),
  );
}

/** Why a piece of gear cannot be used now, if it cannot. */
export function whyUnready({ name, status, dropped, uses }: Carried): string | undefined {
  const fault = dropped ? 'is out of hand' : uses === 0 ? 'has no uses left' : status !== 'ready' && `is ${status}`;
  return fault ? `${name} ${fault}.` : undefined;
}

export function readyGearOf(character: Character, rules: Content): Carried[] {
  return gearOf(character, rules).filter((item) => !whyUnready(item));
}

export function hasTag({ tags }: Carried, tag: string): boolean {
  return tags.some((held) => held.toLowerCase() === tag);
}

export function isRechargeable(item: Carried): boolean {
  return Boolean(item.shield) || hasTag(item, 'recharge') || hasTag(item, 'discharge');
}

/** Puts gear in a free slot: a catalogue id such as `pistol`, or a piece of your own. */
export function addGear(character: Character, gear: string | Partial<Gear>, rules: Content = PRINTED): Character {
  const item = conformRecord(gearShapes, typeof gear === 'string' ? { id: gear } : gear, ['gear']) as Gear;
  if (item.id || !item.name) entryOf(rules, GEAR, item.id);
  if (character.gear.length >= character.gearSlots) {
    refuse(
      'no-slot',
      `All ${character.gearSlots} of ${character.name}'s gear slots are full. Give something up first.`,
    );
  }
  return { ...character, gear: [...character.gear, item] };
}

/** Gives up a piece of gear, and frees its slot. */
export function removeGear(character: Character, key: string, rules: Content = PRINTED): Character {
  return { ...character, gear: removeAt(character.gear, byKey(gearOf(character, rules), key, 'gear').index) };
}

function changeGear(character: Character, { index }: Carried, change: Partial<Gear>): Character {
  return { ...character, gear: changeAt(character.gear, index, change) };
}

/** Sets a piece of gear's status: `ready` reloads, cools, recharges or mends it. */
export function setGearStatus(
  character: Character,
  key: string,
  status: Gear['status'],
  rules: Content = PRINTED,
): Character {
  const item = byKey(gearOf(character, rules), key, 'gear');
  oneOf(status, GEAR_STATUSES, 'status');
  if (status === 'ready' && item.uses === 0) refuse('used-up', `${item.name} has no uses left. Replace it.`);
  return changeGear(character, item, { status });
}

/** Uses a piece of gear: it loses a use if it counts them, and is discharged if it is Recharge gear. */
export function useGear(character: Character, key: string, rules: Content = PRINTED): Character {
  const item = byKey(gearOf(character, rules), key, 'gear');
  const fault = whyUnready(item);
  if (fault) refuse('gear-not-ready', fault);
  return wearGear(character, item);
}

/** What one use does to a piece of gear, ready or not: a weapon may have been overheated by the same attack. */
export function wearGear(character: Character, item: Carried): Character {
  const discharges = item.status === 'ready' && isRechargeable(item);
  const status = item.uses === 1 ? 'expended' : discharges ? 'discharged' : item.status;
  return changeGear(character, item, item.uses ? { status, uses: item.uses - 1 } : { status });
}

/** Has a piece of gear leave the hand, as a thrown weapon does. It keeps its slot, and is no use until it is picked up. */
export function dropGear(character: Character, key: string, rules: Content = PRINTED): Character {
  return changeGear(character, byKey(gearOf(character, rules), key, 'gear'), { dropped: true });
}

/** Takes dropped or thrown gear back in hand. */
export function pickUpGear(character: Character, key: string, rules: Content = PRINTED): Character {
  return changeGear(character, byKey(gearOf(character, rules), key, 'gear'), { dropped: false });
}
