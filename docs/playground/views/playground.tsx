import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo } from 'preact/hooks';
import { saveFile } from '../actions.js';
import { tongueOf } from '../languages.js';
import { type App, look, type Notice, type Pane, update, useApp } from '../store.js';
import { inWords } from '../words.js';
import { Button, Fold, Issues } from './controls.js';
import { Keys, NewGame, NewSheet } from './dialogs.js';
import { PackEditor } from './pack-editor.js';
import { ScreenContext, screenFor } from './screen.js';
import { Table } from './table.js';
import { Toolbar } from './toolbar.js';

const PANES: readonly Pane[] = ['sheets', 'play', 'log', 'player'];

/** The whole page. */
export function Playground() {
  const app = useApp();
  const { game, campaign, preferences, unreadable, unsaved, notice, dialog } = app;
  const session = campaign?.session;
  const tongue = useMemo(() => tongueOf(game, preferences), [game, preferences]);
  const screen = useMemo(() => session && screenFor(session.rules, session.state, tongue), [session, tongue]);
  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { game, theme: preferences.theme ?? '' });
  }, [game, preferences]);
  const isRefusal = notice?.tone === 'refused';
  return (
    <ScreenContext value={screen}>
      <div class="app" data-pane={app.pane}>
        <Toolbar app={app} tongue={tongue} />
        {campaign && (
          <Guard key={`${game} ${campaign.id}`} retryOn={session}>
            <Table app={app} campaign={campaign} tongue={tongue} />
          </Guard>
        )}
        {unreadable && <Unreadable {...unreadable} />}
        <footer>
          <div role="alert">
            {unsaved && <p class="notice refused">This browser is not keeping the game, so use Save. {unsaved}</p>}
            {isRefusal && <NoticeBar {...notice} />}
          </div>
          <div role="status">{notice && !isRefusal && <NoticeBar {...notice} />}</div>
          {campaign && <Panes app={app} />}
        </footer>
        {dialog === 'new' && <NewGame game={game} />}
        {dialog === 'keys' && <Keys />}
        {dialog === 'sheet' && campaign && <NewSheet />}
        {dialog === 'packs' && campaign && <PackEditor campaign={campaign} />}
      </div>
    </ScreenContext>
  );
}

/** If a game cannot be drawn, the toolbar still works, and so it can be undone or saved. */
function Guard({ retryOn, children }: { retryOn: unknown; children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  useLayoutEffect(() => (error ? retry : undefined), [error, retryOn]);
  if (!error) return <>{children}</>;
  return (
    <main class="unreadable">
      <section class="card">
        <h2>The page cannot draw this game</h2>
        <p>The game is still stored. Undo the last step, or use Save to keep a copy.</p>
        <code>{String(error)}</code>
      </section>
    </main>
  );
}

/** How a narrow screen goes from one pane to another. */
function Panes({ app }: { app: App }) {
  const isBeside = (pane: Pane) => pane === 'log' || pane === 'player';
  const shown = isBeside(app.pane) ? app.beside : app.pane;
  const show = (pane: Pane) => {
    update({ pane });
    if (isBeside(pane)) look({ beside: pane });
  };
  return (
    <nav class="panes" aria-label="Panes">
      {PANES.map((pane) => (
        <Button key={pane} aria-pressed={pane === shown} onPress={() => show(pane)}>
          {inWords(pane)}
        </Button>
      ))}
    </nav>
  );
}

/** It takes a strip of its own at the foot of the page, and so covers nothing. */
function NoticeBar({ text, issues = [], tone, offer }: Notice) {
  return (
    <div class={`notice ${tone ?? 'done'}`}>
      <div>
        <p>{text}</p>
        {issues.length > 0 && tone === 'refused' && <Issues issues={issues} />}
        {issues.length > 0 && tone !== 'refused' && (
          <Fold summary={issues.length > 1 ? `${issues.length} notes` : 'A note'}>
            <Issues issues={issues} />
          </Fold>
        )}
      </div>
      {offer && <Button onPress={offer.take}>{offer.label}</Button>}
      <Button class="remove" aria-label="Dismiss" onPress={() => update({ notice: undefined })}>
        ×
      </Button>
    </div>
  );
}

function Unreadable({ issues }: NonNullable<App['unreadable']>) {
  return (
    <main class="unreadable">
      <section class="card">
        <h2>The stored game will not load</h2>
        <p>It has been left exactly as it is. You can download it, mend it and load it, or play another game.</p>
        <Issues issues={issues} />
        <div class="row">
          <Button class="primary" onPress={saveFile}>
            Download it
          </Button>
          <Button onPress={() => update({ dialog: 'new' })}>Replace it with a new game</Button>
        </div>
      </section>
    </main>
  );
}
