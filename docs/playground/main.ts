import { openGame } from './actions.js';
import { render } from './dom.js';
import { onKey } from './keyboard.js';
import { onKeptElsewhere, recall } from './storage.js';
import { type App, current, subscribe } from './store.js';
import { appView } from './views/app.js';

const root = document.getElementById('root') as HTMLElement;

/** Focus goes to each new question, then back to the moves. Otherwise it stays put, unless its element is gone. */
function followPrompt(app: App, before: App, lost: boolean): void {
  const question = ({ campaign }: App) => {
    const prompt = campaign?.session.prompts[0];
    return prompt && `${prompt.id} ${prompt.waitingOn}`;
  };
  if (app.dialog || (question(app) === question(before) && !lost)) return;
  const target = root.querySelector<HTMLElement>('[data-focus]');
  target?.focus({ preventScroll: true });
  if (target instanceof HTMLInputElement) target.select();
  root.querySelector('.pane.play')?.scrollTo(0, 0);
  root.querySelector('.prompt')?.scrollIntoView({ block: 'nearest' });
}

subscribe((app, before) => {
  const focused = document.activeElement;
  render(root, [appView(app)]);
  const dialog = root.querySelector('dialog');
  if (dialog && !dialog.open) dialog.showModal();
  followPrompt(app, before, focused?.isConnected === false);
  const log = root.querySelector('.pane.log');
  if (app.campaign !== before.campaign || app.pane !== before.pane) log?.scrollTo(0, log.scrollHeight);
});

addEventListener('keydown', onKey);
// Two tabs on one game stay in step, so neither stores an old position over the other's.
onKeptElsewhere((name) => name === current().game && openGame(name));
openGame(recall('game'));
