import { answer, availableMoves, edit, removeEntity, resume, start } from 'starmoves';
import * as cities from 'starmoves/fallen-cities';
import * as forge from 'starmoves/starforge';
import * as scape from 'starmoves/starscape';
import { describe, expect, test } from 'vitest';
import { luck, randomReply } from '../support/random-player.js';

const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Merges an update into the old value, as Foundry does, and gives the keys back in another order. */
function merged(old, update) {
  if (!isRecord(old) || !isRecord(update)) return update;
  const keys = Object.keys({ ...old, ...update })
    .sort()
    .reverse();
  return Object.fromEntries(
    keys.map((key) => [key, Object.hasOwn(update, key) ? merged(old[key], update[key]) : old[key]]),
  );
}

/** Each sheet is a document of its own, so one that is removed is gone. */
function stored(old, state) {
  const sheets = (part) =>
    Object.fromEntries(
      Object.keys(state[part])
        .sort()
        .reverse()
        .map((id) => [id, merged(old[part][id], state[part][id])]),
    );
  return {
    ...state,
    characters: sheets('characters'),
    ships: sheets('ships'),
    foes: sheets('foes'),
    crew: merged(old.crew, state.crew),
  };
}

const veterans = ['mara', 'okoro'].reduce(
  (state, id) => edit(cities.fallenCities, state, id, { advancements: 9, aliens: [{ name: 'Rifle' }] }),
  cities.sampleGame(),
);

describe.each([
  ['Starforge', forge.starforge, forge.sampleGame()],
  ['Starscape', scape.starscape, scape.sampleGame()],
  ['Fallen Cities', cities.fallenCities, veterans],
])('%s, with several moves open at once', (_, rules, first) => {
  /** Begins and answers moves at random. `take` makes each call to the engine, given the state. */
  function playTangled(seed, take) {
    const dice = luck(seed);
    const open = [];
    let state = first;
    for (let count = 0; count < 150; count++) {
      let turn = null;
      if (open.length < 4 && dice.below(open.length + 1) === 0) {
        const actor = dice.below(10) ? dice.oneOf(Object.keys(first.characters)) : 'gm';
        const moves = availableMoves(rules, state, actor).filter(({ closed }) => !closed);
        if (!moves.length) continue;
        const move = dice.oneOf(moves).id;
        turn = take(state, (now) => start(rules, now, { move, actor }));
      } else {
        const [pending] = open.splice(dice.below(open.length), 1);
        turn = take(state, (now) => resume(rules, now, pending));
        if (turn.status === 'paused') {
          const paused = turn;
          const reply =
            paused.prompt.default && dice.below(2) ? paused.prompt.default : randomReply(paused.prompt, dice);
          turn = take(paused.state, (now) => answer(rules, now, paused.pending, reply));
        }
      }
      expect(turn.issue, `seed ${seed}, input ${count}`).toBeUndefined();
      if (turn.status === 'paused') open.push(turn.pending);
      state = turn.state;
    }
  }

  test('no open prompt refuses its default or a valid answer', () => {
    for (let seed = 0; seed < 8; seed++) playTangled(seed, (state, call) => call(state));
  });

  test('play is the same in a store that merges updates and reorders keys', () => {
    for (const seed of [100, 101, 102]) {
      let store = stored(first, first);
      playTangled(seed, (state, call) => {
        const [turn, twin] = [call(state), call(store)];
        store = stored(store, twin.state);
        expect([store, twin.prompt]).toEqual([turn.state, turn.prompt]);
        return turn;
      });
    }
  });
});

test('a second plan in a merging store has only its own members, and pays only what they put in', () => {
  const { beginPlan, addToPool, endPlan, poolOpenTo, blankCrew } = scape;
  const first = addToPool(beginPlan(blankCrew(), ['a', 'b', 'c']), 'a', { trust: 3 }, 2).crew;
  const ended = merged(first, endPlan(first, 'failure'));
  const second = addToPool(merged(ended, beginPlan(ended, ['b', 'c', 'd'])), 'b', { trust: 3 }, 1).crew;
  expect([poolOpenTo(second, 'a'), poolOpenTo(second, 'd'), second.team]).toEqual([0, 1, { a: 0, b: 1, c: 0, d: 0 }]);
});

test('Hx with someone who is removed does not come back from a merging store', () => {
  const state = cities.sampleGame();
  const { mara } = stored(state, removeEntity(cities.fallenCities, state, 'okoro')).characters;
  expect(cities.hxWith(mara, 'okoro')).toBe(0);
});
