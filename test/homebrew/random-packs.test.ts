import { answer, availableMoves, describeEvent, newGame, start } from 'starmoves';
import { extend, parsePack } from 'starmoves/homebrew';
import { sampleGame } from 'starmoves/starforge';
import { expect, test } from 'vitest';
import { luck, randomReply } from '../support/random-player.js';
import { EXAMPLES, example, extended, mutant, packOf, rulesFor, withMove } from './support.js';

/** Plays a move to its end or its rejection, and returns which. */
function playOut(rules, state, request, dice) {
  let turn = start(rules, state, request);
  for (let count = 0; turn.status === 'paused' && count < 200; count++) {
    for (const event of turn.events) describeEvent(rules, turn.state, event);
    turn = answer(rules, turn.state, turn.pending, randomReply(turn.prompt, dice));
  }
  return turn.status;
}

test.each(EXAMPLES)(
  'a damaged copy of %s is refused, or else parses to a fixed point and plays without a crash',
  (name) => {
    const dice = luck(name);
    const original = example(name);
    const base = rulesFor(original);
    let passed = 0;
    let finished = 0;
    for (let count = 0; count < 50; count++) {
      const pack = mutant(original, dice);
      const result = parsePack(base, pack);
      if (!result.ok) continue;
      passed++;
      expect(parsePack(base, result.value).value).toEqual(result.value);
      const rules = extend(base, pack).value;
      const abilities = rules.fields.character.abilities.of.options.filter((id) => id.includes(':'));
      const { ship, foe } = rules.fields;
      const state = newGame(rules, {
        characters: { a: { abilities }, b: { abilities } },
        ships: ship && { s: {} },
        foes: foe && { f: {} },
      });
      for (const { id } of availableMoves(rules, state, 'a'))
        if (id.includes(':') && playOut(rules, state, { move: id, actor: 'a' }, dice) === 'done') finished++;
    }
    expect(passed).toBeGreaterThan(2);
    expect(finished).toBeGreaterThan(2);
  },
);

const ten = Array.from({ length: 10 }, (_, index) => `n${index}`);
const echo = { id: 'echo', name: 'Echo', dice: 'd1', rows: [{ range: 1, text: '{x}{x}{x}!' }] };

test.each([
  ['makes itself', withMove({ do: { if: true, then: { move: 'dive' } } })],
  [
    'loops a billion times',
    withMove({ do: { each: 1000, do: { each: 1000, do: { each: 1000, do: { let: { x: 1 } } } } } }),
  ],
  ['doubles a list', withMove({ do: [{ let: { x: 1 } }, { each: 60, do: { let: { x: ['$x', '$x'] } } }, '{x}'] })],
  ['triples a text', withMove({ do: { each: 60, do: { table: 'echo', as: 'x' } } }, { tables: [echo] })],
  [
    'piles up modifiers',
    withMove({ do: { each: 1000, do: { each: 90, do: { 'give-modifier': { add: 1, lasts: 'always' } } } } }),
  ],
  [
    'hooks its own start',
    packOf({
      ...withMove({}),
      abilities: [{ id: 'a', name: 'A', everyone: true, hooks: [{ on: 'start', do: { move: 'dive' } }] }],
    }),
  ],
  [
    'has ten billion ways to be closed',
    withMove({
      params: Object.fromEntries(ten.map((name) => [name, { type: 'choice', label: '?', options: ten }])),
      needs: { that: { all: ['$n9', false] }, else: 'Never.' },
    }),
  ],
])('a move that %s comes to an end', (_, pack) => {
  const status = playOut(extended(pack), sampleGame(), { move: 'mine:dive', actor: 'kira' }, luck(1));
  expect(['done', 'rejected']).toContain(status);
});

test('a need that cannot be worked out closes its move, and leaves the menu standing', () => {
  const rules = extended(withMove({ needs: { that: { 'at-least': ['$actor.name', 1] }, else: 'No.' } }));
  const menu = availableMoves(rules, sampleGame(), 'kira');
  expect(menu.find(({ id }) => id === 'mine:dive').closed).toContain('whole number');
});
