import { type Input, type Kind, play, type Result, redo, type Session, undo, writeJournal } from 'starmoves';
import { type Campaign, loadCampaign, newCampaign, readPack, saveCampaign, withPacks } from './campaign.js';
import { listingOf, type Opening } from './games.js';
import { download, keep, recall } from './storage.js';
import { type App, current, type Notice, update } from './store.js';
import { type Sheet, sheetsOf } from './words.js';

const FRESH = { actor: '', sheet: '', pane: 'play', search: '', add: 0, edge: undefined, dialog: undefined } as const;

/** Shows a game as this browser last left it. Each game is stored apart, so switching loses nothing. */
export function openGame(id: string | undefined): void {
  const { rules, openings } = listingOf(id);
  const text = recall(rules.id);
  const view = { ...FRESH, game: rules.id, packText: '', notice: undefined };
  keep('game', rules.id);
  if (text === undefined) return void commit(newCampaign(rules, openings[0], randomSeed(), true), view);
  const loaded = loadCampaign(text);
  if (loaded.ok) update({ ...view, campaign: loaded.value, unreadable: undefined, notice: warn(loaded.warnings) });
  else update({ ...view, campaign: undefined, unreadable: { text, issues: loaded.issues } });
}

/** Everything that happens in a game goes through here. */
export function send(input: Input, view?: Partial<App>): void {
  step((session) => play(session, input), view);
}

export const undoLast = () => step(undo);
export const redoLast = () => step(redo);

export function makeMove(move: string, actor: string): void {
  const { add, edge } = current();
  const modifier = { source: 'The table', ...(add !== 0 && { add }), ...(edge && { [edge]: true }) };
  send({ move, actor, ...((add || edge) && { modifiers: [modifier] }) }, { search: '', add: 0, edge: undefined });
}

export function addSheet(kind: Exclude<Kind, 'crew'>, name: string): void {
  const taken = ['gm', ...sheetsOf(campaign().session.state).map(({ id }) => id)];
  const stem = name.toLowerCase().match(/[\p{L}\p{N}]+/u)?.[0] ?? kind;
  let id = stem;
  for (let count = 2; taken.includes(id); count++) id = `${stem}-${count}`;
  send({ add: id, kind, fields: { name } }, { sheet: id, dialog: undefined });
}

export function removeSheet({ id, name }: Sheet): void {
  send({ remove: id }, { notice: { text: `${name} has left the game.`, offer: { label: 'Undo', take: undoLast } } });
}

export function startAfresh(opening: Opening, seed: string, undoRolls: boolean): void {
  const { rules } = listingOf(current().game);
  replace(newCampaign(rules, opening, seed || randomSeed(), undoRolls), { text: 'A new game has begun.' });
}

export function saveFile(): void {
  download(`${current().game}.save.json`, current().unreadable?.text ?? saveCampaign(campaign()));
}

export function saveJournal(): void {
  download(`${current().game}-journal.md`, writeJournal(campaign().session));
}

export async function loadFile(file: File): Promise<void> {
  const loaded = loadCampaign(await file.text(), current().campaign);
  if (loaded.ok) replace(loaded.value, { text: `Loaded ${file.name}.`, issues: loaded.warnings });
  else update({ notice: { text: `${file.name} was not loaded.`, issues: loaded.issues, bad: true } });
}

/** Adds the pasted pack. One with the id of a pack in play takes its place, so an author can try each draft. */
export function addPack(text: string): void {
  const { session, packs } = campaign();
  const pack = readPack(text);
  const at = session.rules.packs.findIndex(({ id }) => pack.ok && id === Object(pack.value).id);
  changePacks(at < 0 ? [...packs, text] : packs.with(at, text), 'The pack is in play.');
}

export function removePack(index: number): void {
  changePacks(campaign().packs.toSpliced(index, 1), 'The pack has been removed.');
}

function changePacks(packs: readonly string[], text: string): void {
  const changed = withPacks(campaign(), packs);
  if (changed.ok) commit(changed.value, { dialog: undefined, issues: [], notice: { text, issues: changed.warnings } });
  else update({ issues: changed.issues });
}

function step(act: (session: Session) => Result<Session>, view?: Partial<App>): void {
  const result = act(campaign().session);
  if (result.ok) commit({ ...campaign(), session: result.value }, { notice: undefined, ...view });
  else update({ notice: { text: result.issues.map(({ message }) => message).join(' '), bad: true } });
}

/** Puts a campaign in place of the one stored for its game, and offers that one back. */
function replace(next: Campaign, notice: Notice): void {
  const game = next.session.rules.id;
  const old = recall(game);
  const take = () => {
    keep(game, old ?? '');
    openGame(game);
  };
  const offer = old === undefined ? undefined : { label: 'Bring back the old game', take };
  keep('game', game);
  commit(next, { ...FRESH, game, notice: { ...notice, offer } });
}

function commit(next: Campaign, view: Partial<App>): void {
  update({ ...view, campaign: next, unreadable: undefined, unsaved: keep(next.session.rules.id, saveCampaign(next)) });
}

function campaign(): Campaign {
  const { campaign } = current();
  if (!campaign) throw new Error('No game is open.');
  return campaign;
}

function warn(issues: Notice['issues']): Notice | undefined {
  return issues?.length ? { text: 'The game has loaded, with these remarks.', issues } : undefined;
}

function randomSeed(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
