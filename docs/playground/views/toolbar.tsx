import { useMemo, useState } from 'preact/hooks';
import { redo, undo } from 'starmoves';
import { loadFile, openGame, redoLast, saveFile, saveJournal, undoLast } from '../actions.js';
import { GAMES } from '../games.js';
import { loadLanguage, type Tongue, tonguesFor } from '../languages.js';
import { pickFiles } from '../storage.js';
import { type App, prefer, update } from '../store.js';
import { Button, Select } from './controls.js';

const LISTED = GAMES.map(({ rules, name }) => ({ id: rules.id, name: name ?? rules.name }));

export function Toolbar({ app: { game, campaign, preferences }, tongue }: { app: App; tongue: Tongue }) {
  const session = campaign?.session;
  const [isOpen, setOpen] = useState(false);
  const [canUndo, canRedo] = useMemo(() => [undo, redo].map((go) => session && go(session).ok), [session]);
  const isDark = (preferences.theme ?? (matchMedia('(prefers-color-scheme: dark)').matches && 'dark')) === 'dark';
  const pickLanguage = (language: string) => {
    prefer(language ? { language } : {});
    if (!language) pickFiles('.json', loadLanguage);
  };
  const tool = (label: string, act: () => void, props?: object) => (
    <Button
      onPress={() => {
        setOpen(false);
        act();
      }}
      {...props}
    >
      {label}
    </Button>
  );
  return (
    <header class="toolbar">
      <h1>
        <img src="icon.svg" alt="" />
        <span>starmoves</span>
      </h1>
      <Select label="Game" options={LISTED} value={game} onPick={openGame} />
      {/* These stay live when they can do nothing, so that pressing one says why. */}
      <div class="history">
        <button
          type="button"
          disabled={!session}
          aria-disabled={!canUndo}
          aria-keyshortcuts="Control+Z"
          onClick={undoLast}
        >
          Undo
        </button>
        <button
          type="button"
          disabled={!session}
          aria-disabled={!canRedo}
          aria-keyshortcuts="Control+Shift+Z"
          onClick={redoLast}
        >
          Redo
        </button>
      </div>
      <Button class="more" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
        Menu
      </Button>
      <div class="tools">
        {tool('New', () => update({ dialog: 'new' }))}
        {tool('Save', saveFile)}
        {tool('Load', () => pickFiles('.json', loadFile))}
        {tool('Journal', saveJournal, { disabled: !session })}
        {tool('Packs', () => update({ dialog: 'packs' }), { disabled: !session })}
        {tool('Keys', () => update({ dialog: 'keys' }), { 'aria-keyshortcuts': '?' })}
        {tool(isDark ? 'Light' : 'Dark', () => prefer({ theme: isDark ? 'light' : 'dark' }))}
        <Select
          label="Language of the game"
          options={[...tonguesFor(game, preferences), { id: '', name: 'From a file…' }]}
          value={tongue.id}
          onPick={pickLanguage}
        />
        <a href="../index.html">Docs</a>
      </div>
    </header>
  );
}
