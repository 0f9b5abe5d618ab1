import { useMemo } from 'preact/hooks';
import type { Outcome } from 'starmoves';
import { describeMove } from 'starmoves/text';
import { inWords } from '../words.js';
import { useScreen } from './screen.js';

/** A move as a rulebook would print it. The outcome that was `rolled` stands out. */
export function RuleText({ move, rolled }: { move: string; rolled?: Outcome }) {
  const { rules, language, lang, say } = useScreen();
  const { trigger, text, roll, outcomes } = useMemo(
    () => describeMove(rules, move, { language }),
    [rules, move, language],
  );
  return (
    <div class="rule" lang={lang}>
      <p class="trigger">{trigger}</p>
      {text && <p>{text}</p>}
      {roll && <p>{roll}</p>}
      {outcomes.map(({ outcome, text }) => (
        <p key={outcome} class={outcome === rolled ? 'band rolled' : 'band'} data-outcome={outcome}>
          <b>{say(inWords(outcome))}</b> {text}
        </p>
      ))}
    </div>
  );
}
