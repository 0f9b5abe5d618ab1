import { test } from 'vitest';
import { card } from '../../../../src/games/starforged/content/assets/card.js';

test("the compiler knows a card's own fields", () => {
  card({
    id: 'hound',
    name: 'Hound',
    category: 'companion',
    fields: { tricks: { type: 'number', label: 'Tricks' } },
    abilities: [
      {
        text: 'Its own fields, and those of every companion.',
        hooks: [
          { on: 'hit', do: [{ gain: { 'hound-tricks': 1, 'hound-health': 1 } }, { set: { 'hound-out': true } }] },
        ],
      },
      {
        text: 'Names that it does not have.',
        hooks: [
          // @ts-expect-error: misspelt
          { on: 'hit', do: { gain: { 'hound-trick': 1 } } },
          // @ts-expect-error: another card's
          { on: 'hit', do: { gain: { 'sprite-health': 1 } } },
        ],
      },
      {
        text: 'Values of the wrong type.',
        hooks: [
          // @ts-expect-error: a flag is not a track
          { on: 'hit', do: { gain: { 'hound-out': 1 } } },
          // @ts-expect-error: a number is not a flag
          { on: 'hit', do: { set: { 'hound-tricks': true } } },
        ],
      },
    ],
  });
});
