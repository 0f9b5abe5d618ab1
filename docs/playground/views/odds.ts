import { type Outcome, type Prompt, play, RulesError, type Session } from 'starmoves';
import { type Chance, rollOdds } from 'starmoves/odds';
import { type Child, h } from '../dom.js';
import { inWords } from '../words.js';

const BANDS: readonly Outcome[] = ['critical', 'strong-hit', 'weak-hit', 'miss'];

/** The exact odds of the roll that a prompt comes before, as a bar for each outcome. */
export function oddsView(session: Session, prompt: Prompt): Child {
  const rows = oddsAt(session, prompt).map(([band, chance]) =>
    h(
      'li',
      { 'data-outcome': band },
      h('span', {}, inWords(band)),
      h('span.bar', {}, h('i', { style: `width: ${100 * chance.probability}%` })),
      h('b', {}, percent(chance)),
      h('small', {}, chance.fraction),
    ),
  );
  return rows.length > 0 && h('ul.odds', { 'aria-label': 'Odds' }, rows);
}

/** If picking this option leads straight to a roll, its odds as one thin bar. Sessions never change, so trying is free. */
export function oddsAfter(session: Session, prompt: Prompt, option: string): Child {
  const tried = play(session, { pick: [option], prompt: prompt.id });
  const next = tried.ok && tried.value.prompts[0];
  const odds = next ? oddsAt(tried.value, next) : [];
  const title = odds.map(([band, chance]) => `${inWords(band)} ${percent(chance)}`).join(', ');
  const parts = odds.map(([band, { probability }]) => h('i', { 'data-outcome': band, style: `flex: ${probability}` }));
  return odds.length > 0 && h('span.preview', { role: 'img', 'aria-label': title, title }, parts);
}

function oddsAt({ rules, state, prompts, pending }: Session, prompt: Prompt): [Outcome, Chance][] {
  const paused = pending[prompts.indexOf(prompt)];
  if (!paused || !prompt.roll || prompt.roll.dice) return [];
  try {
    const odds = rollOdds(rules, state, paused);
    return BANDS.filter((band) => band !== 'critical' || odds[band].probability > 0).map((band) => [band, odds[band]]);
  } catch (error) {
    // Odds that are too hard to work out are no reason not to roll.
    if (error instanceof RulesError) return [];
    throw error;
  }
}

function percent({ probability }: Chance): string {
  return `${(100 * probability).toFixed(1)}%`;
}
