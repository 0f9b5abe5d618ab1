import { read, start } from 'starmoves';
import { type Character, fallenCities, sampleGame, takeAdvancement } from 'starmoves/fallen-cities';
import { expectTypeOf, test } from 'vitest';

const state = sampleGame();

test('traits, options and fields are typed', () => {
  start(fallenCities, state, { move: 'advance', actor: 'okoro', args: { option: 'under-the-knife', surgery: 'form' } });
  start(fallenCities, state, { move: 'deal-damage', actor: 'okoro', args: { amount: 2, items: ['Rifle'] } });
  // @ts-expect-error: there is no such trait.
  start(fallenCities, state, { move: 'trait-roll', actor: 'mara', args: { trait: 'luck' } });
  // @ts-expect-error: there is no such option.
  start(fallenCities, state, { move: 'advance', actor: 'okoro', args: { option: 'level-up' } });
  // @ts-expect-error: cross-training must name the playbook.
  takeAdvancement(state.characters.mara as Character, { option: 'cross-train', name: 'Dig In' });
  expectTypeOf(read(fallenCities, state, 'warden', 'major')).toEqualTypeOf<boolean>();
});
