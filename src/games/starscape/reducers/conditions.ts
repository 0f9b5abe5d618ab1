import { type Content, entryOf, type Named, PRINTED, type PrintedCatalog } from '../../../core/content.js';
import { quote, refuse } from '../../../core/errors.js';
import { byId } from '../../../core/json.js';
import { inWords } from '../../../core/text.js';
import type { Foe } from '../state.js';

const IDS = [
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

export const CONDITIONS: PrintedCatalog<Named & { readonly ability?: string }> = {
  id: 'conditions',
  noun: 'condition',
  entries: byId(IDS.map((id) => ({ id, name: inWords(id) }))),
};

/**
 * Marks a Condition on a crewmate or an opponent.
 *
 * @example
 * ```ts
 * import { markCondition, sampleGame } from 'starmoves/starscape';
 *
 * const { bram } = sampleGame().characters;
 * if (bram) markCondition(bram, 'guilty'); // marked: angry, guilty
 * ```
 */
export function markCondition<Sheet extends Foe>(sheet: Sheet, condition: string, rules: Content = PRINTED): Sheet {
  if (sheet.marked.includes(entryOf(rules, CONDITIONS, condition, ['condition']).id)) {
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
