// A Redux Toolkit store that owns the game. The state, the paused moves and the dice stream are plain JSON, and the
// engine is pure, so it all runs inside a reducer, on Immer's drafts.
import { configureStore, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import {
  answer,
  createRng,
  describeEvent,
  type Pending,
  type Prompt,
  type Reply,
  type Request,
  type Rng,
  resume,
  rollDice,
  type State,
  start,
  type Turn,
} from 'starmoves';
import { type Starforge, sampleGame, starforge } from 'starmoves/starforge';

interface Table {
  game: State<Starforge>;
  rng: Rng;
  open: { prompt: Prompt; pending: Pending } | null;
  chat: string[];
  error: string | null;
}

/** Takes in a turn, and rolls any dice that it asks for. */
function settle(table: Table, turn: Turn<Starforge>): void {
  table.error = turn.status === 'rejected' ? turn.issue.message : null;
  if (turn.status === 'rejected') return;
  table.game = turn.state;
  table.chat.push(...turn.events.map((event) => describeEvent(starforge, turn.state, event)));
  table.open = turn.status === 'paused' ? { prompt: turn.prompt, pending: turn.pending } : null;
  if (turn.status === 'paused' && turn.prompt.kind === 'dice') {
    const { faces, rng } = rollDice(table.rng, turn.prompt.sides);
    table.rng = rng;
    settle(table, answer(starforge, turn.state, turn.pending, { dice: faces }));
  }
}

const newTable = (seed: string): Table => ({
  game: sampleGame(),
  rng: createRng(seed),
  open: null,
  chat: [],
  error: null,
});

const slice = createSlice({
  name: 'table',
  initialState: newTable(''),
  reducers: {
    moveStarted(table: Table, { payload }: PayloadAction<Request<Starforge>>) {
      if (table.open) table.error = 'Finish the move in progress first.';
      else settle(table, start(starforge, table.game, payload));
    },
    promptAnswered(table: Table, { payload }: PayloadAction<Reply>) {
      if (table.open) settle(table, answer(starforge, table.game, table.open.pending, payload));
    },
    /** The state came from elsewhere, such as a sheet that was edited. An open question is asked again of it. */
    gameReplaced(table: Table, { payload }: PayloadAction<State<Starforge>>) {
      table.game = payload;
      if (table.open) settle(table, resume(starforge, payload, table.open.pending));
    },
  },
});

export const { moveStarted, promptAnswered, gameReplaced } = slice.actions;

/** Outside production, `configureStore` checks every action for mutation and for anything that is not plain JSON. */
export const createStore = (seed: string) => configureStore({ reducer: slice.reducer, preloadedState: newTable(seed) });
