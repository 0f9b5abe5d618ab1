import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { playerView, type Session } from 'starmoves';
import { narrateLog } from 'starmoves/text';
import type { Tongue } from '../languages.js';
import { look } from '../store.js';
import { nameOf, sheetsOf } from '../words.js';
import { Log } from './cards.js';
import { Fold, Select } from './controls.js';
import { Menu } from './moves.js';
import { Question } from './prompt.js';
import { ScreenContext, screenFor } from './screen.js';
import { Sheets } from './sheet/sheets.js';

/** How many of the latest entries a player's log shows. */
const LOG_LENGTH = 60;

/** One player's screen, drawn from what a server would send to their seat. What they do goes through `playAs`. */
export function PlayerScreen({ session, player, tongue }: { session: Session; player: string; tongue: Tongue }) {
  const characters = sheetsOf(session.state).filter(({ kind }) => kind === 'character');
  const id = characters.find((character) => character.id === player)?.id ?? characters[0]?.id;
  if (id === undefined) return <p class="hint player">Add a character to see what their player would.</p>;
  return (
    <section class="player" aria-label="A player’s screen">
      <div class="row">
        <h2 class="caption">As seen by</h2>
        <Select label="Whose screen" options={characters} value={id} onPick={(player) => look({ player })} />
      </div>
      <Seated key={id} session={session} character={id} tongue={tongue} />
    </section>
  );
}

function Seated({ session, character, tongue }: { session: Session; character: string; tongue: Tongue }) {
  const [sheet, setSheet] = useState(character);
  const { view, cards, screen } = useMemo(() => {
    const seat = { id: character, characters: [character] };
    const view = playerView(session, { seat });
    const cards = narrateLog(session, { seat, last: LOG_LENGTH, language: tongue.messages });
    return { view, cards, screen: screenFor(session.rules, view.state, tongue, seat) };
  }, [session, character, tongue]);
  const [prompt] = view.prompts;
  const turn = useRef<HTMLDivElement>(null);
  const hadFocus = turn.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus) turn.current?.querySelector<HTMLElement>('[data-first], summary')?.focus();
  }, [prompt?.id]);
  return (
    <ScreenContext value={screen}>
      <Log label="The player’s log" cards={cards} />
      <div ref={turn}>
        {view.waiting.map(({ waitingOn }, index) => (
          <p key={index} class="hint waiting">
            Waiting on {waitingOn.map((id) => nameOf(view.state, id)).join(', ')}.
          </p>
        ))}
        {prompt ? (
          <Question key={prompt.id} prompt={prompt} />
        ) : (
          <Fold class="apart" summary="Their moves">
            <Menu actor={character} moves={view.moves.filter(({ actor }) => actor === character)} />
          </Fold>
        )}
      </div>
      <Fold class="apart" open summary="The sheets that they see">
        <Sheets shown={sheet} hidden={view.hidden} onShow={({ id }) => setSheet(id)} />
      </Fold>
    </ScreenContext>
  );
}
