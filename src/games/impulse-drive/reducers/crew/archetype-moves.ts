import { conformRecord } from '../../../../core/conform.js';
import { refuse } from '../../../../core/errors.js';
import type { Character } from '../../state.js';
import { archetypeMoveShapes } from '../entries.js';
import { byKey, changeAt, keyed } from '../lists.js';

/** A slot for a signature, past or advanced move. It has an `id` if a pack defines the move, and otherwise only a name. */
export type ArchetypeMove = Character['archetypeMoves'][number];

export function archetypeMovesOf(character: Character) {
  return keyed(character.archetypeMoves.map((move) => ({ ...move, name: move.name || move.id || 'Unnamed move' })));
}

/** Fills a slot. A character has one signature move, one past move, and any number of advanced ones. */
export function learnMove(character: Character, move: Partial<ArchetypeMove>): Character {
  const learned = conformRecord(archetypeMoveShapes, move, ['move']) as ArchetypeMove;
  if (move.name === undefined && !learned.id) {
    refuse('missing-argument', 'A move needs a `name`, or the `id` that a pack gives it.', ['move']);
  }
  for (const { id, slot } of character.archetypeMoves) {
    if (id && id === learned.id) refuse('duplicate', `${character.name} already has that move. Pick another.`);
    if (slot !== 'advanced' && slot === learned.slot)
      refuse('slot-full', `${character.name} already has a ${slot} move.`);
  }
  return { ...character, archetypeMoves: [...character.archetypeMoves, learned] };
}

/** Discharges an archetype move, named by its id or its name in kebab case. It cannot be made until it is recharged. */
export function dischargeMove(character: Character, move: string): Character {
  return setDischarged(character, move, true);
}

/** Makes a discharged archetype move ready again. */
export function rechargeMove(character: Character, move: string): Character {
  return setDischarged(character, move, false);
}

function setDischarged(character: Character, key: string, discharged: boolean): Character {
  const { index } = byKey(archetypeMovesOf(character), key, 'move');
  return { ...character, archetypeMoves: changeAt(character.archetypeMoves, index, { discharged }) };
}
