import { read, start } from 'starmoves';
import { markCondition, sampleGame, starscape } from 'starmoves/starscape';
import { expectTypeOf, test } from 'vitest';

const state = sampleGame();

test('moves, their arguments and fields are typed', () => {
  start(starscape, state, { move: 'confront', actor: 'ines', args: { free: 'concede', extra: ['commit'] } });
  start(starscape, state, { move: 'teamwork', actor: 'ines', args: { team: ['ines', 'bram', 'oko'] } });
  start(starscape, state, { move: 'end-session', actor: 'gm' });
  // @ts-expect-error: there is no such outcome
  start(starscape, state, { move: 'confront', actor: 'ines', args: { free: 'grovel' } });
  // @ts-expect-error: a wager is a number
  start(starscape, state, { move: 'trust-me', actor: 'ines', args: { wager: 'all' } });
  expectTypeOf(read(starscape, state, 'ines', 'conditions')).toEqualTypeOf<number>();
});

test('a Condition reducer returns the kind of sheet that it is given', () => {
  for (const character of Object.values(state.characters)) {
    expectTypeOf(markCondition(character, 'angry').trust).toEqualTypeOf<number>();
  }
});
