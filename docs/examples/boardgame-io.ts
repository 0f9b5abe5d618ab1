// Starscape as a boardgame.io game for two. The server plays every move and rolls the dice with boardgame.io's own
// generator. Each reply carries `by`, so the engine decides whose turn it is to speak.
import type { FnContext, Game } from 'boardgame.io';
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/core';
import {
  answer,
  type GameEvent,
  newGame,
  type Pending,
  type Prompt,
  type Reply,
  type Request,
  type State,
  start,
  type Turn,
} from 'starmoves';
import { type Starscape, starscape } from 'starmoves/starscape';

export interface Table {
  state: State<Starscape>;
  open: { prompt: Prompt; pending: Pending } | null;
  events: GameEvent[];
}

const characterOf = (playerID: string) => (playerID === '0' ? 'ines' : 'bram');

/** Takes in a turn, and rolls any dice that it asks for. */
function settle(context: FnContext<Table>, turn: Turn<Starscape>): typeof INVALID_MOVE | undefined {
  if (turn.status === 'rejected') return INVALID_MOVE;
  const { G, random } = context;
  G.state = turn.state;
  G.events.push(...turn.events);
  G.open = turn.status === 'paused' ? { prompt: turn.prompt, pending: turn.pending } : null;
  if (turn.status === 'done' || turn.prompt.kind !== 'dice') return undefined;
  const dice = turn.prompt.sides.map((sides) => random.Die(sides));
  return settle(context, answer(starscape, turn.state, turn.pending, { dice }));
}

export const game: Game<Table> = {
  name: 'starscape',
  setup: () => ({
    state: newGame(starscape, {
      characters: { ines: { name: 'Ines', brains: 0, trust: 1 }, bram: { name: 'Bram', body: 2, trust: 1 } },
    }),
    open: null,
    events: [],
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    start: {
      client: false,
      move(context, { move, target, args }: Omit<Request<Starscape>, 'actor'>) {
        const { G, playerID } = context;
        if (G.open) return INVALID_MOVE;
        return settle(context, start(starscape, G.state, { move, target, args, actor: characterOf(playerID) }));
      },
    },
    reply: {
      client: false,
      move(context, reply: Reply) {
        const { G, playerID } = context;
        if (!G.open) return INVALID_MOVE;
        // `by` comes from the connection, never from the client's own message.
        return settle(context, answer(starscape, G.state, G.open.pending, { ...reply, by: characterOf(playerID) }));
      },
    },
  },
};
