import { read, start } from 'starmoves';
import { impulseDrive, markHarm, sampleGame } from 'starmoves/impulse-drive';
import { expectTypeOf, test } from 'vitest';

const state = sampleGame();

test('moves, distances, fields and Harm boxes are checked by the compiler', () => {
  start(impulseDrive, state, { move: 'hyperspace-drive', actor: 'vesna', args: { distance: 'remote' } });
  // @ts-expect-error There is no such distance.
  start(impulseDrive, state, { move: 'hyperspace-drive', actor: 'vesna', args: { distance: 'far' } });
  // @ts-expect-error There is no such move.
  start(impulseDrive, state, { move: 'face-danger', actor: 'vesna' });
  // @ts-expect-error There is no such box.
  for (const character of Object.values(state.characters)) markHarm(character, 'bruised');
  expectTypeOf(read(impulseDrive, state, 'magpie', 'blownUp')).toEqualTypeOf<boolean>();
});
