import { oneOf } from '../../../core/checks.js';
import type { Character } from '../state.js';
import { named } from './names.js';
import { MUTATION_AREAS, type MutationArea, mutate } from './rift.js';

export const IMPLANTS = ['bioware', 'cyberware', 'alienware'] as const;

/** What surgery gives: an implant of some kind, or a mutation in some area. */
export type Surgery = (typeof IMPLANTS)[number] | MutationArea;

export function goUnderTheKnife(character: Character, surgery: Surgery, description: string): Character {
  oneOf(named(surgery, 'surgery'), [...IMPLANTS, ...MUTATION_AREAS], 'surgery', ['surgery']);
  const name = named(description, 'name');
  const kind = IMPLANTS.find((implant) => implant === surgery);
  if (!kind) return mutate(character, surgery as MutationArea, name);
  return { ...character, implants: [...character.implants, { name, kind }] };
}
