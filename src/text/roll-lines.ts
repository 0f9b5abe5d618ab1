import { isSame } from '../core/json.js';
import { type PhraseValue, phrase, type Template, type Text } from '../core/phrase.js';
import type { Modifier, Outcome } from '../dice/faces.js';
import type { FirstResult, RollEvent } from '../engine/events.js';
import { sourceOf } from './describe-field.js';
import { allOf } from './language.js';
import { inOneLine, type Narrator, nameIn } from './narrator.js';

export const OUTCOMES: Readonly<Record<Outcome, Template>> = {
  miss: 'a miss',
  'weak-hit': 'a weak hit',
  'strong-hit': 'a strong hit',
  critical: 'a critical hit',
};

/** Tells of a roll: first as it fell, and then what reactions and the game master made of it. */
export function rollLines(narrator: Narrator, roll: RollEvent): [Text, ...Text[]] {
  const { first, overruled, changes } = roll;
  const name = nameIn(narrator, roll.actor);
  const outcome = phrase(OUTCOMES[overruled ?? roll.outcome]);
  const ruling = overruled ? [phrase('The GM rules it {outcome}.', { outcome: phrase(OUTCOMES[roll.outcome]) })] : [];
  if (!roll.dice.length) return [phrase('{name} takes {outcome}, with no roll.', { name, outcome }), ...ruling];

  const score = against(roll, roll, sumOf(narrator, roll));
  const inFull = (line: Text) => inOneLine([line, ...remarksOn(narrator, roll)]);
  const rolls = (shown: PhraseValue, result: Outcome) =>
    phrase('{name} rolls {score}: {outcome}.', { name, score: shown, outcome: phrase(OUTCOMES[result]) });
  const causes = allOf(changes.map((change) => sourceOf(narrator.rules, change)));
  if (!first) {
    // A log from 0.1.0 says what changed a roll, but not how it first fell.
    const changed = changes.length ? [phrase('That is after {causes}.', { causes })] : [];
    return [inOneLine([inFull(rolls(score, overruled ?? roll.outcome)), ...changed]), ...ruling];
  }
  if (isSame(first.dice, roll.dice) && first.total === roll.total) {
    const verdict = phrase(
      first.outcome === (overruled ?? roll.outcome) ? 'It is still {outcome}.' : 'That makes it {outcome}.',
      { outcome },
    );
    return [inFull(rolls(score, first.outcome)), verdict, ...ruling];
  }
  const faces = ownFaces(roll, first);
  const fell = faces.length ? phrase('{faces}, for {total}', { faces: allOf(faces), total: first.total }) : first.total;
  const now = phrase('That makes it {score}: {outcome}.', { score, outcome });
  return [rolls(against(roll, first, fell), first.outcome), inFull(now), ...ruling];
}

/** "4 + 3 Edge = 7". A progress roll has no dice of its own, and is just its score. */
function sumOf({ rules }: Narrator, roll: RollEvent): PhraseValue {
  const faces = roll.cancelled ? [0] : roll.dice.filter((_, index) => roll.kept.includes(index));
  let sum: PhraseValue = faces.join(' + ');
  const terms = roll.modifiers.filter(({ add }, index) => add || (add === 0 && index === 0));
  for (const modifier of terms) {
    const { add = 0 } = modifier;
    const values = { sum, amount: Math.abs(add), source: sourceOf(rules, modifier) };
    if (!sum) sum = phrase('{amount} {source}', { ...values, amount: add });
    else sum = phrase(add < 0 ? '{sum} − {amount} {source}' : '{sum} + {amount} {source}', values);
  }
  return faces.length + terms.length > 1 ? phrase('{sum} = {total}', { sum, total: roll.total }) : sum || roll.total;
}

function against(roll: RollEvent, result: FirstResult, score: PhraseValue): PhraseValue {
  if (!roll.challenge) return score;
  const challenge = allOf(result.dice.slice(-roll.challenge.length));
  return phrase('{score} against {challenge}', { score, challenge });
}

/** The faces that are not challenge dice. */
function ownFaces(roll: RollEvent, { dice }: FirstResult): number[] {
  return dice.slice(0, dice.length - (roll.challenge?.length ?? 0));
}

/** What the sum does not show. */
function remarksOn({ rules }: Narrator, roll: RollEvent): Text[] {
  const sources = (edge: keyof Modifier) =>
    roll.modifiers.filter((modifier) => modifier[edge]).map((modifier) => sourceOf(rules, modifier));
  const [up, down] = [sources('advantage'), sources('disadvantage')];
  const dropped = roll.cancelled ? [] : ownFaces(roll, roll).filter((_, index) => !roll.kept.includes(index));
  const values = { up, down, dropped: allOf(dropped), face: roll.dice[0] ?? 0 };
  const remarks: (Template | false | undefined)[] = [
    up.length > 0 && down.length > 0 && 'Advantage ({up}) meets Disadvantage ({down}).',
    up.length > 0 && !down.length && 'It has Advantage ({up}).',
    down.length > 0 && !up.length && 'It has Disadvantage ({down}).',
    dropped.length > 0 && 'Dropped: {dropped}.',
    roll.cancelled && 'Negative momentum cancels the {face} on the action die.',
    roll.capped && 'A score stops at 10.',
    roll.match && 'The challenge dice match.',
  ];
  return remarks.flatMap((remark) => (remark ? phrase(remark, values) : []));
}
