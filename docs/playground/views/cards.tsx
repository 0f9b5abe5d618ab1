import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RollEvent } from 'starmoves';
import type { Card } from 'starmoves/text';
import { contentsOf, inWords, OUTCOMES } from '../words.js';
import { Button } from './controls.js';
import { Dice } from './dice.js';
import { useScreen } from './screen.js';

/** One move as it was played: its dice, what happened, and the moves that it led to. */
export function MoveCard({ card }: { card: Card }) {
  const { seat, lang } = useScreen();
  return (
    <article class="move-card" lang={lang} data-outcome={card.rolls.at(-1)?.outcome}>
      <h3>{card.title}</h3>
      {card.rolls.map((roll, index) => (
        <div class="roll" key={roll.id ?? index}>
          <Dice roll={roll} />
          {!seat && roll.id && <Overrule roll={roll} />}
        </div>
      ))}
      {contentsOf(card).map((part, index) =>
        typeof part === 'string' ? <p key={index}>{part}</p> : <MoveCard key={index} card={part} />,
      )}
    </article>
  );
}

/** The game master's last word on a roll. The dice stay, and all that followed from them is played again. */
function Overrule({ roll }: { roll: RollEvent }) {
  const { send, say } = useScreen();
  const [isOpen, setOpen] = useState(false);
  const others = OUTCOMES.filter((outcome) => outcome !== roll.outcome && (outcome !== 'critical' || roll.critical));
  return (
    <>
      <Button class="quiet" lang="en" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
        Overrule
      </Button>
      {isOpen && (
        <div class="row overrule">
          <small lang="en">Make it</small>
          {others.map((outcome) => (
            <Button
              key={outcome}
              data-outcome={outcome}
              onPress={() => setOpen(!send({ overrule: outcome, roll: roll.id }))}
            >
              {say(inWords(outcome))}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

/** The story so far, kept scrolled to its end. `children` come before the first card. */
export function Log({
  label,
  cards,
  children,
}: {
  label: string;
  cards: readonly Card[];
  children?: ComponentChildren;
}) {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = log.current as HTMLDivElement;
    const toEnd = () => element.scrollTo(0, element.scrollHeight);
    // On a narrow screen it has no size until its pane is shown.
    const observer = new ResizeObserver(toEnd);
    observer.observe(element);
    toEnd();
    return () => observer.disconnect();
  }, [cards]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard too.
    <div ref={log} class="log" role="log" aria-label={label} tabIndex={0}>
      {children}
      {cards.map((card, index) => (
        <MoveCard key={index} card={card} />
      ))}
      {!cards.length && <p class="hint">Nothing has happened yet. Each move is told here.</p>}
    </div>
  );
}
