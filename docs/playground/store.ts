import type { Issue } from 'starmoves';
import type { Campaign } from './campaign.js';

export type Pane = 'play' | 'sheets' | 'log';

export interface Notice {
  readonly text: string;
  readonly issues?: readonly Issue[];
  readonly bad?: boolean;
  readonly offer?: { readonly label: string; readonly take: () => void };
}

/** All that the page shows. The game itself is in `campaign`; the rest is how it is being looked at. */
export interface App {
  /** The id of the game on show. */
  readonly game: string;
  readonly campaign?: Campaign;
  /** The stored game, when it would not load. Nothing is stored over it until its owner says so. */
  readonly unreadable?: { readonly text: string; readonly issues: readonly Issue[] };
  /** Why the browser would not keep the last change. */
  readonly unsaved?: string;
  readonly actor: string;
  readonly sheet: string;
  /** The one pane that a narrow screen shows. */
  readonly pane: Pane;
  readonly search: string;
  /** The table's own modifier for the next move. */
  readonly add: number;
  readonly edge?: 'advantage' | 'disadvantage';
  readonly dialog?: 'new' | 'packs' | 'sheet' | 'keys';
  readonly packText: string;
  /** What is wrong with what the open dialog holds. */
  readonly issues: readonly Issue[];
  readonly notice?: Notice;
}

let app: App = { game: '', actor: '', sheet: '', pane: 'play', search: '', add: 0, packText: '', issues: [] };
let listener: (app: App, before: App) => void = () => {};

export function current(): App {
  return app;
}

export function update(changes: Partial<App>): void {
  const before = app;
  app = { ...app, ...changes };
  listener(app, before);
}

export function subscribe(draw: typeof listener): void {
  listener = draw;
}
