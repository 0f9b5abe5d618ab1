import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { availableMoves, type Session } from 'starmoves';
import type { Card } from 'starmoves/text';
import type { Opening } from '../games.js';
import { type App, look, update } from '../store.js';
import { nameOf, withFollowed } from '../words.js';
import { MoveCard } from './cards.js';
import { Button, Fold } from './controls.js';
import { Menu } from './moves.js';
import { Question } from './prompt.js';
import { RuleText } from './rule-text.js';
import { useScreen } from './screen.js';

interface PlayProps {
  app: App;
  session: Session;
  /** The card of the latest move. */
  latest?: Card;
  /** The scenario, until its first move is made. */
  opening?: Opening;
}

/** The middle of the game master's screen: what has just happened, and the open question or else the moves. */
export function Play({ app, session, latest, opening }: PlayProps) {
  const { rules, state, say } = useScreen();
  const [prompt, ...others] = session.prompts;
  const asking = prompt && `${prompt.id} ${prompt.waitingOn}`;
  const pane = useFocusOn(`${asking} ${latest?.rolls.at(-1)?.outcome}`);
  // Above a question there is room only for the last move that rolled.
  const story = latest && (prompt ? withFollowed(latest).findLast(({ rolls }) => rolls.length) : latest);
  const move = prompt && rules.moves[prompt.move];
  const rolled = prompt?.roll?.outcome ?? story?.rolls.findLast((roll) => roll.move === move?.id)?.outcome;
  const { title, authors, license } = rules.credit ?? {};
  return (
    <section ref={pane} class="pane play" aria-label="Play">
      <h2 class="unseen">Play</h2>
      {opening && !prompt && <Scenario opening={opening} />}
      {story && (
        <section class="card latest" aria-label="The latest move">
          <MoveCard card={story} />
        </section>
      )}
      {!Object.keys(state.characters).length && <EmptyTable />}
      {prompt ? <Question key={asking} prompt={prompt} session={session} /> : <Moves app={app} />}
      {others.map((other) => (
        <p key={other.id} class="hint">
          Next, a question for {other.waitingOn.map((id) => nameOf(state, id)).join(', ')}.
        </p>
      ))}
      {move && (
        <Fold class="apart rules" open summary={`Rules of ${say(move.name)}`}>
          <RuleText move={move.id} rolled={rolled} />
        </Fold>
      )}
      {title && (
        <p class="credit">Unofficial. Rules from {[title, authors?.join(', '), license].filter(Boolean).join(' · ')}</p>
      )}
    </section>
  );
}

function Scenario({ opening: { name, scenario } }: { opening: Opening }) {
  const { rules, state, say, send } = useScreen();
  if (!scenario) return null;
  const { situation, first } = scenario;
  const move = rules.moves[first.move];
  const begin = () => send(first) && look({ actor: first.actor, sheet: first.actor });
  return (
    <section class="card scenario" aria-label="Scenario">
      <p class="caption">Scenario</p>
      <h2>{name}</h2>
      <p>{situation}</p>
      {move && state.characters[first.actor] && (
        <div class="row">
          <Button class="primary big" data-first onPress={begin}>
            {nameOf(state, first.actor)}: {say(move.name)}
          </Button>
          <span class="hint">or make any move below</span>
        </div>
      )}
    </section>
  );
}

function EmptyTable() {
  return (
    <div class="card row">
      <p>Nobody is here yet.</p>
      <Button class="primary" onPress={() => update({ dialog: 'sheet' })}>
        Add a character
      </Button>
      <Button onPress={() => update({ dialog: 'packs' })}>Write a pack</Button>
    </div>
  );
}

function Moves({ app }: { app: App }) {
  const { rules, state } = useScreen();
  const actors = [...Object.keys(state.characters), 'gm'];
  const actor = actors.includes(app.actor) ? app.actor : (actors[0] as string);
  const moves = useMemo(() => availableMoves(rules, state, actor), [rules, state, actor]);
  return (
    <section class="moves" aria-label="Moves" tabIndex={-1} data-first>
      <h2 class="unseen">Moves</h2>
      <fieldset class="segments" aria-label="Who acts">
        {actors.map((id, index) => (
          <Button
            key={id}
            aria-pressed={id === actor}
            aria-keyshortcuts={index < 9 ? String(index + 1) : undefined}
            onPress={() => look({ actor: id, ...(id !== 'gm' && { sheet: id }) })}
          >
            {nameOf(state, id)}
          </Button>
        ))}
      </fieldset>
      <Menu actor={actor} moves={moves} fresh={app.newMoves} />
    </section>
  );
}

/** Moves the focus to each new question, and then back to the moves. It is never taken from someone who is at work elsewhere. */
function useFocusOn(turn: string) {
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    pane.current?.scrollTo(0, 0);
    pane.current?.querySelector('.prompt')?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement?.closest('dialog[open], .player, .sheets, .composer, select')) return;
    const target = pane.current?.querySelector<HTMLElement>('[data-first]');
    target?.focus({ preventScroll: true });
    if (target instanceof HTMLInputElement) target.select();
  }, [turn]);
  return pane;
}
