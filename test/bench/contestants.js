import { createRequire } from 'node:module';
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { produce } from 'immer';
import { bandOf, createRng, createSession, judge2d6, newGame, play, rollDice } from 'starmoves';
import { base2d6, extend } from 'starmoves/homebrew';
import { assign, initialTransition, setup, transition } from 'xstate';

const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)('boardgame.io/internal');

// Everyone plays the same move on the same sheets: roll 2d6 + cool, pick one of two options, and move a track
// by 2 on a 10+ and otherwise by 1. The picks take turns, so that the track never rests at an end.

const track = (label, max) => ({ type: 'number', label, min: 0, max });
const choice = (amount) => ({
  choose: 1,
  options: [
    { id: 'up', label: 'Heat rises', do: { gain: { heat: amount } } },
    { id: 'down', label: 'Heat falls', do: { lose: { heat: amount } } },
  ],
});
const extended = extend(base2d6, {
  id: 'bench',
  game: '2d6',
  stats: ['cool'],
  fields: { character: { cool: { ...track('Cool', 3), default: 1 }, heat: track('Heat', 9), luck: track('Luck', 5) } },
  moves: [
    {
      id: 'try',
      name: 'Try',
      trigger: 'When you try',
      roll: 'cool',
      'strong-hit': choice(2),
      'weak-hit': choice(1),
      miss: choice(1),
    },
  ],
});
if (!extended.ok) throw new Error(extended.issues[0].message);
const rules = extended.value;

const [COOL, HEAT] = ['bench:cool', 'bench:heat'];
const idsOf = (size) => Array.from({ length: size }, (_, index) => `c${index}`);
const stateOf = (size) => newGame(rules, { characters: Object.fromEntries(idsOf(size).map((id) => [id, {}])) });
const heatAfter = (heat, pick, total) =>
  Math.max(0, Math.min(9, heat + (pick === 'up' ? 1 : -1) * (total >= 10 ? 2 : 1)));

/** Makes a task from `move(game, actor, pick)`. Every 1,000 moves it goes back to its first game, so that no log grows without end. */
function task(first, size, move) {
  const ids = idsOf(size);
  let game = first;
  let count = 0;
  return () => {
    if (count % 1000 === 0) game = first;
    game = move(game, ids[count % size], Math.floor(count++ / size) % 2 ? 'down' : 'up');
    return game;
  };
}

function playMove(session, actor, pick) {
  return play(play(session, { move: 'bench:try', actor }).value, { pick: [pick] }).value;
}

/** A session whose log holds this many inputs, two for each move. */
export function sessionAfter(inputs, size = 4) {
  let session = createSession(rules, stateOf(size), { seed: 1 });
  for (let count = 0; count < inputs / 2; count++)
    session = playMove(session, `c${count % size}`, count % 8 < 4 ? 'up' : 'down');
  return session;
}

export const starmovesMove = (size, inputs = 0) => task(sessionAfter(inputs, size), size, playMove);

export function boardgameMove() {
  const game = {
    seed: 1,
    setup: () => ({ ...stateOf(4), open: null }),
    moves: {
      roll({ G, random }, actor) {
        const [first, second] = random.D6(2);
        G.open = { actor, total: first + second + G.characters[actor][COOL] };
      },
      choose({ G }, pick) {
        const sheet = G.characters[G.open.actor];
        sheet[HEAT] = heatAfter(sheet[HEAT], pick, G.open.total);
        G.open = null;
      },
    },
    // Its undo history is copied on each move, and would be most of what was timed.
    disableUndo: true,
  };
  const reducer = CreateGameReducer({ game });
  const act = (state, type, argument) =>
    reducer(state, { type: 'MAKE_MOVE', payload: { type, args: [argument], playerID: '0' } });
  return task(InitializeGame({ game, numPlayers: 1 }), 4, (state, actor, pick) =>
    act(act(state, 'roll', actor), 'choose', pick),
  );
}

/** XState and Immer have no dice of their own, so they borrow ours. */
function rolled({ rng: before, characters }, actor) {
  const { faces, rng } = rollDice(before, [6, 6]);
  return { rng, open: { actor, total: faces[0] + faces[1] + characters[actor][COOL] } };
}

export function xstateMove() {
  const choose = assign(({ context: { characters, open }, event }) => {
    const sheet = characters[open.actor];
    return {
      open: null,
      characters: { ...characters, [open.actor]: { ...sheet, [HEAT]: heatAfter(sheet[HEAT], event.pick, open.total) } },
    };
  });
  const machine = setup({}).createMachine({
    context: { ...stateOf(4), rng: createRng(1), open: null },
    initial: 'idle',
    states: {
      idle: {
        on: { roll: { target: 'choosing', actions: assign(({ context, event }) => rolled(context, event.actor)) } },
      },
      choosing: { on: { choose: { target: 'idle', actions: choose } } },
    },
  });
  const send = (snapshot, event) => transition(machine, snapshot, event)[0];
  return task(initialTransition(machine)[0], 4, (snapshot, actor, pick) =>
    send(send(snapshot, { type: 'roll', actor }), { type: 'choose', pick }),
  );
}

export function immerMove() {
  return task({ ...stateOf(4), rng: createRng(1), open: null }, 4, (state, actor, pick) => {
    const paused = produce(state, (draft) => void Object.assign(draft, rolled(state, actor)));
    return produce(paused, (draft) => {
      const sheet = draft.characters[draft.open.actor];
      sheet[HEAT] = heatAfter(sheet[HEAT], pick, draft.open.total);
      draft.open = null;
    });
  });
}

export function starmovesRoll() {
  const [sides, modifiers] = [[6, 6], [{ source: 'stat', add: 1 }]];
  let rng = createRng(1);
  return () => {
    const roll = rollDice(rng, sides);
    rng = roll.rng;
    return judge2d6(roll.faces, modifiers).outcome;
  };
}

export function rpgDiceRollerRoll() {
  const roll = new DiceRoll('2d6+1');
  return () => {
    roll.roll();
    return bandOf(roll.total);
  };
}
