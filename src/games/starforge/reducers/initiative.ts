import { oneOf } from '../../../core/checks.js';
import { refuse } from '../../../core/errors.js';
import { OUTCOMES, type Outcome } from '../../../dice/faces.js';
import type { Character } from '../state.js';

/** Brings a character into a fight, with no position yet and the tide still to turn. */
export function enterFight(character: Character): Character {
  return { ...leaveFight(character), inFight: true };
}

/** Takes a character out of a fight, and clears all that lasts only as long as it does. */
export function leaveFight(character: Character): Character {
  return {
    ...character,
    inFight: false,
    initiative: false,
    position: '',
    badSpot: false,
    traversal: 0,
    turnedTide: false,
  };
}

/** In a fight, a strong hit on any move takes or keeps initiative, and anything less loses it. */
export function settleInitiative(character: Character, outcome: Outcome): Character {
  const initiative = OUTCOMES.indexOf(oneOf(outcome, OUTCOMES, 'outcome')) >= OUTCOMES.indexOf('strong-hit');
  return character.inFight ? { ...character, initiative } : character;
}

/** Steals initiative from the foe. Each character can do so once in a fight. */
export function turnTide(character: Character): Character {
  const { name, inFight, initiative, turnedTide } = character;
  if (!inFight) refuse('not-in-fight', `${name} is not in a fight. Enter the Fray first.`);
  if (turnedTide) refuse('once-per-fight', `${name} has already turned the tide in this fight.`);
  if (initiative) refuse('has-initiative', `${name} already has initiative.`);
  return { ...character, initiative: true, turnedTide: true };
}
