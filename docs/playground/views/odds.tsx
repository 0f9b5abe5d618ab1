import { useMemo } from 'preact/hooks';
import { type Outcome, type Prompt, play, RulesError, type Session } from 'starmoves';
import { type Chance, rollOdds } from 'starmoves/odds';
import { inWords, OUTCOMES } from '../words.js';
import { useScreen } from './screen.js';

/** The exact odds of the roll that a prompt comes before, as a bar for each outcome. */
export function Odds({ session, prompt }: { session: Session; prompt: Prompt }) {
  const { say } = useScreen();
  const odds = useMemo(() => oddsAt(session, prompt), [session, prompt]);
  if (!odds.length) return null;
  return (
    <ul class="odds" aria-label="Odds">
      {odds.map(([outcome, chance]) => (
        <li key={outcome} data-outcome={outcome}>
          <span>{say(inWords(outcome))}</span>
          <span class="bar">
            <i style={{ width: percent(chance) }} />
          </span>
          <b>{percent(chance)}</b>
          <small>{chance.fraction}</small>
        </li>
      ))}
    </ul>
  );
}

/** If picking this option leads straight to a roll, its odds as one thin bar. Sessions never change, so trying is free. */
export function OddsAfter({ session, prompt, option }: { session: Session; prompt: Prompt; option: string }) {
  const { say } = useScreen();
  const odds = useMemo(() => {
    const tried = play(session, { pick: [option], prompt: prompt.id });
    const next = tried.ok && tried.value.prompts[0];
    return next ? oddsAt(tried.value, next) : [];
  }, [session, prompt, option]);
  if (!odds.length) return null;
  const title = odds.map(([outcome, chance]) => `${say(inWords(outcome))} ${percent(chance)}`).join(', ');
  return (
    <span class="preview" role="img" aria-label={title} title={title}>
      {odds.map(([outcome, chance]) => (
        <i key={outcome} data-outcome={outcome} style={{ width: percent(chance) }} />
      ))}
    </span>
  );
}

function oddsAt({ rules, state, prompts, pending }: Session, prompt: Prompt): [Outcome, Chance][] {
  const paused = pending[prompts.findIndex(({ id }) => id === prompt.id)];
  if (!paused || !prompt.roll || prompt.roll.dice) return [];
  try {
    const odds = rollOdds(rules, state, paused);
    const possible = OUTCOMES.filter((outcome) => outcome !== 'critical' || odds.critical.probability > 0);
    return possible.map((outcome) => [outcome, odds[outcome]]);
  } catch (error) {
    // Odds that are too hard to work out are no reason not to roll.
    if (error instanceof RulesError) return [];
    throw error;
  }
}

function percent({ probability }: Chance): string {
  return `${(100 * probability).toFixed(1)}%`;
}
