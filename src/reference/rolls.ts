import { own, type Values } from '../core/json.js';
import { isPath } from '../format/expressions.js';
import type { ModifierSpec, Outcomes, RollStep } from '../format/steps.js';
import type { AnyRules, Outcome } from '../index.js';
import { clause, MAX_CONDITION } from './clauses.js';
import { styled } from './document.js';
import { effectNoun, noun, prose } from './nouns.js';
import { led, type Said } from './said.js';
import { blockItems } from './steps.js';
import { fieldNamed, sentence, spoken } from './values.js';
import { fieldWord, nameNumber, type Voice } from './voice.js';

const BANDS = {
  hit: ['Any hit', '7+'],
  'strong-hit': ['Strong hit', '10+'],
  critical: ['Critical', '13+'],
  'weak-hit': ['Weak hit', '7–9'],
  miss: ['Miss', '6 or less'],
} as const satisfies Record<Outcome | 'hit', readonly string[]>;

export function rollKindOf({ rolls }: AnyRules, using?: string) {
  return own(rolls, using ?? '') ?? Object.values(rolls)[0];
}

/** A roll, its modifiers and its outcomes. */
export function rollItems(voice: Voice, step: RollStep): Said[] {
  const modifiers = (step.modifiers ?? []).map((modifier) => ({
    text: [sentence(`take ${modifierWords(voice, modifier)}`)],
  }));
  const roll = led([styled('strong', sentence(rollWords(voice, step)))], modifiers);
  if (step.as) nameNumber(voice, step.as, 'rolled');
  return [roll, ...outcomeItems(voice, { ...step, miss: step.miss ?? 'The GM says what happens.' })];
}

function rollWords(voice: Voice, { roll, using }: RollStep): string {
  const kind = using ? `make a ${spoken(using)} roll` : 'roll';
  if (roll === 0) return `${kind}, with no stat`;
  const isStat = typeof roll === 'string' && !isPath(roll) && fieldNamed(voice.rules, roll);
  const words = isStat ? fieldWord(voice.rules, roll) : noun(voice, roll);
  return words.includes(' ') ? `${kind} with ${words}` : `${kind} +${words}`.replace('+-', '−');
}

export function modifierWords(voice: Voice, modifier: ModifierSpec): string {
  const effect = effectNoun(voice, modifier as Values);
  const condition = modifier.if === undefined ? '' : ` if ${clause(voice, modifier.if)}`;
  const words = effect + condition;
  if (words.length <= MAX_CONDITION || !modifier.source) return words;
  const gist = effectNoun(voice, {
    add: modifier.add,
    advantage: Boolean(modifier.advantage),
    disadvantage: Boolean(modifier.disadvantage),
  });
  return `${gist} if “${prose(voice, modifier.source)}” applies`;
}

/** The name of an outcome, with its totals where the roll is 2d6. */
function bandName(rules: AnyRules, band: Outcome | 'hit', using?: string): string {
  const [name, totals] = BANDS[band];
  return rollKindOf(rules, using)?.sides([]).join() === '6,6' ? `${name} (${totals})` : name;
}

export function outcomeItems(voice: Voice, step: Outcomes & { using?: string }): Said[] {
  return (Object.keys(BANDS) as (keyof typeof BANDS)[]).flatMap((band) => {
    const items = blockItems(voice, step[band]);
    return items.length
      ? [
          led(
            [styled('strong', `${bandName(voice.rules, band, step.using)}${band === 'critical' ? ', as well' : ''}:`)],
            items,
          ),
        ]
      : [];
  });
}
