import { type Credit, readLog, redo, type Session, undo } from 'starmoves';
import { loadFile, openGame, redoLast, saveFile, saveJournal, undoLast } from '../actions.js';
import { type Child, h, type View } from '../dom.js';
import { GAMES } from '../games.js';
import { pickFile } from '../storage.js';
import { type App, type Notice, type Pane, update } from '../store.js';
import { inWords } from '../words.js';
import { button, issueList, select } from './controls.js';
import { dialogView } from './dialogs.js';
import { changesIn, chaptersOf, chapterView, endOf } from './log.js';
import { movesView } from './moves.js';
import { promptView } from './prompt.js';
import { sheetsView } from './sheets.js';

/** How many inputs the log shows. The journal has them all. */
const LOG_LENGTH = 200;
const PANES: readonly Pane[] = ['sheets', 'play', 'log'];

/** The whole page. */
export function appView(app: App): View {
  const { campaign, unreadable, unsaved, notice } = app;
  const paneButton = (pane: Pane) =>
    button(inWords(pane), () => update({ pane }), { 'aria-pressed': pane === app.pane });
  return h(
    'div.app',
    { 'data-game': app.game, 'data-pane': app.pane },
    toolbar(app),
    unsaved && h('p.banner', { role: 'alert' }, `This browser is not keeping the game, so use Save. ${unsaved}`),
    campaign && tableView(app, campaign.session),
    unreadable && unreadableView(unreadable),
    h('div.notices', { role: 'status' }, notice && noticeView(notice)),
    campaign && h('nav.panes', { 'aria-label': 'Panes' }, PANES.map(paneButton)),
    dialogView(app),
  );
}

function toolbar({ game, campaign }: App): View {
  const session = campaign?.session;
  const games = GAMES.map(({ rules, name }) => [rules.id, name ?? rules.name] as const);
  const travel = (label: string, go: () => void, possible: boolean | undefined, keys: string) =>
    button(label, go, { 'aria-disabled': !possible, disabled: !session, 'aria-keyshortcuts': keys });
  return h(
    'header.toolbar',
    {},
    h('h1', {}, h('img', { src: 'icon.svg', alt: '' }), h('span', {}, 'starmoves')),
    select('Game', games, game, openGame),
    h(
      'div.history',
      {},
      travel('Undo', undoLast, session && undo(session).ok, 'Control+Z'),
      travel('Redo', redoLast, session && redo(session).ok, 'Control+Shift+Z'),
    ),
    h(
      'div.files',
      {},
      button('New', () => update({ dialog: 'new' })),
      button('Save', saveFile),
      button('Load', () => pickFile(loadFile)),
      button('Journal', saveJournal, { disabled: !session }),
      button('Packs', () => update({ dialog: 'packs' }), { disabled: !session }),
      button('Keys', () => update({ dialog: 'keys' }), { class: 'for-keyboards', 'aria-keyshortcuts': '?' }),
    ),
  );
}

function tableView(app: App, session: Session): View {
  const chapters = chaptersOf(readLog(session, { last: LOG_LENGTH }));
  const latest = chapters.findLast(({ serial }) => serial);
  const [prompt] = session.prompts;
  const story = latest && prompt ? endOf(latest) : latest;
  return h(
    'main',
    { key: app.game },
    h('section.pane.sheets', { 'aria-label': 'Sheets' }, sheetsView(app, session, changesIn(latest))),
    h(
      'section.pane.play',
      { 'aria-label': 'Play' },
      story && h('section.card.latest', { 'aria-label': 'The latest move' }, chapterView(session, story)),
      !Object.keys(session.state.characters).length && emptyTableView(),
      prompt ? promptView(session, prompt) : movesView(app, session),
      creditView(session.rules.credit),
    ),
    h(
      'section.pane.log',
      { role: 'log', 'aria-label': 'Log', tabindex: 0 },
      !chapters.length && h('p.hint', {}, 'Nothing has happened yet. Make a move, and its story is told here.'),
      chapters.map((chapter) => chapterView(session, chapter)),
    ),
  );
}

function emptyTableView(): View {
  return h(
    'div.card.row',
    {},
    h('p', {}, 'Nobody is here yet.'),
    button('Add a character', () => update({ dialog: 'sheet' }), { class: 'primary' }),
    button('Paste a pack', () => update({ dialog: 'packs' })),
  );
}

function creditView(credit: Credit | undefined): Child {
  const parts = [credit?.title, credit?.authors?.join(', '), credit?.license].filter(Boolean);
  return parts.length > 0 && h('p.credit', {}, `Unofficial. Rules from ${parts.join(' · ')}`);
}

function unreadableView({ issues }: NonNullable<App['unreadable']>): View {
  return h(
    'section.card.unreadable',
    { role: 'alert' },
    h('h2', {}, 'The stored game will not load'),
    h('p', {}, 'It has been left exactly as it is. You can download it, mend it and load it, or play another game.'),
    issueList(issues),
    h(
      'div.row',
      {},
      button('Download it', saveFile, { class: 'primary' }),
      button('Replace it with a new game', () => update({ dialog: 'new' })),
    ),
  );
}

function noticeView({ text, issues, bad, offer }: Notice): View {
  return h(
    'div.notice',
    { class: bad && 'bad' },
    h('div', {}, h('p', {}, text), issues && issueList(issues)),
    offer && button(offer.label, offer.take),
    button('×', () => update({ notice: undefined }), { class: 'remove', 'aria-label': 'Dismiss' }),
  );
}
