import { oneOf } from '../../core/checks.js';
import { quote, refuse } from '../../core/errors.js';
import type { Foe } from './state.js';

export const CONDITIONS: readonly string[] = [
  'guilty',
  'selfish',
  'angry',
  'reckless',
  'afraid',
  'hopeless',
  'depressed',
  'resentful',
  'frustrated',
  'insecure',
];

/**
 * Marks a Condition on a crewmate or an opponent. `known` is every Condition's id, where a pack has changed them.
 *
 * @example
 * ```ts
 * import { markCondition, sampleGame } from 'starmoves/starscape';
 *
 * const { bram } = sampleGame().characters;
 * if (bram) markCondition(bram, 'guilty'); // marked: angry, guilty
 * ```
 */
export function markCondition<Sheet extends Foe>(sheet: Sheet, condition: string, known = CONDITIONS): Sheet {
  if (sheet.marked.includes(oneOf(condition, known, 'condition', ['condition']))) {
    refuse('already-marked', `${sheet.name} has already marked ${quote(condition)}. Pick another.`, ['condition']);
  }
  return { ...sheet, marked: [...sheet.marked, condition] };
}

/** Clears a Condition from a crewmate or an opponent. It refuses one that is not marked. */
export function clearCondition<Sheet extends Foe>(sheet: Sheet, condition: string): Sheet {
  const { name, marked } = sheet;
  if (!marked.includes(condition)) {
    const hint = marked.join(', ') || 'none';
    refuse('not-marked', `${name} has not marked ${quote(condition)}. Marked: ${hint}.`, ['condition']);
  }
  return { ...sheet, marked: marked.filter((id) => id !== condition) };
}
