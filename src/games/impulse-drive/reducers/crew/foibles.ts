import { whole } from '../../../../core/checks.js';
import { conform, conformRecord } from '../../../../core/conform.js';
import { refuse } from '../../../../core/errors.js';
import { giveOngoing } from '../../../../pbta/forward.js';
import type { Character } from '../../state.js';
import { bondShapes } from '../entries.js';
import { changeAt } from '../lists.js';
import { gainAdvance } from './advances.js';

/** What ties one crew member to another, whose id is `with`. */
export type Bond = Character['bonds'][number];

/** Writes a new foible. */
export function gainFoible(character: Character, text: string): Character {
  const foible = { text: conform({ type: 'text' }, text, ['foible']) as string, marked: false };
  return { ...character, foibles: [...character.foibles, foible] };
}

/** Marks the foible at `index`, for an Advance and Disadvantage for the scene. */
export function activateFoible(character: Character, index: number): Character {
  const foible = character.foibles[whole(index, 'index')] ?? refuse('unknown-foible', `There is no foible ${index}.`);
  if (foible.marked) refuse('already-marked', 'That foible stays marked until Session Debrief.');
  const marked = { ...character, foibles: changeAt(character.foibles, index, { marked: true }) };
  return giveOngoing(
    gainAdvance(marked),
    { source: `Foible: ${foible.text.slice(0, 60)}`, disadvantage: true },
    'scene',
  );
}

/** Unmarks every foible, as Session Debrief does. */
export function unmarkFoibles(character: Character): Character {
  return { ...character, foibles: character.foibles.map((foible) => ({ ...foible, marked: false })) };
}

/** Writes a new bond. */
export function writeBond(character: Character, bond: Bond): Character {
  return { ...character, bonds: [...character.bonds, checkedBond(bond)] };
}

/** Replaces the bond at `index`, which is resolved or has changed, and gives an Advance. */
export function resolveBond(character: Character, index: number, next: Bond): Character {
  if (!character.bonds[whole(index, 'index')]) refuse('unknown-bond', `There is no bond ${index}.`);
  return gainAdvance({ ...character, bonds: changeAt(character.bonds, index, checkedBond(next)) });
}

function checkedBond(given: Bond): Bond {
  const bond = conformRecord(bondShapes, given, ['bond']) as Bond;
  return bond.with ? bond : refuse('missing-argument', "A bond needs a crew member's id in `with`.", ['bond', 'with']);
}
