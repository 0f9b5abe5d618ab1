import type { GameEvent } from 'starmoves';
import { read, start } from 'starmoves';
import type { ImpulseDrive } from 'starmoves/impulse-drive';
import { impulseDrive, markHarm, sampleGame } from 'starmoves/impulse-drive';
import { expectTypeOf, test } from 'vitest';
import { move } from '../../../src/games/impulse-drive/moves/define.js';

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

test("a built-in move's names are checked by the compiler", () => {
  const about = { id: 'try', name: 'Try', trigger: 'When you try' } as const;
  move({ ...about, roll: 'slick', miss: [{ harm: 1 }, { lose: { fuel: 1 } }, { damage: 1, with: { unshielded: 1 } }] });
  // @ts-expect-error There is no such stat.
  move({ ...about, roll: 'slik' });
  // @ts-expect-error There is no such field.
  move({ ...about, do: { lose: { feul: 1 } } });
  // @ts-expect-error There is no such operation.
  move({ ...about, do: { 'mark-hurt': 1 } });
  // @ts-expect-error There is no such argument.
  move({ ...about, do: { damage: 1, with: { unsheilded: 1 } } });
  // @ts-expect-error A condition takes `then`.
  move({ ...about, do: { if: '$target', do: { harm: 1 } } });
  // @ts-expect-error There is no such event.
  move({ ...about, do: { note: 'It blows up.', event: 'blown-upp' } });
});

test("a reducer takes only its own fields, and returns the caller's type", () => {
  const boxes = { scratched: 0, rattled: false, badlyInjured: false, knockedOut: false, cantGoOn: false };
  const actor = { ...boxes, calamitiesMarked: [], portrait: 'ana.png' };
  expectTypeOf(markHarm(actor, 1)).toEqualTypeOf<typeof actor>();
  // @ts-expect-error It must know whether the last Calamity is marked.
  markHarm(boxes, 1);
});

test('events are typed', () => {
  expectTypeOf<Extract<GameEvent<ImpulseDrive>, { type: 'impulse-drive:arrived' }>['days']>().toEqualTypeOf<number>();
});
