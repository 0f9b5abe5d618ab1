import {
  type AnyRules,
  addEntity,
  availableMoves,
  createSession,
  edit,
  type GameEvent,
  newGame,
  type Prompt,
  play,
  read,
  type Session,
  type State,
  start,
} from 'starmoves';
import { type Character, type Rank, type Starforge, sampleGame, starforge, sufferHarm } from 'starmoves/starforge';
import { expectTypeOf, test } from 'vitest';

const state = sampleGame();
const session = createSession(starforge, state, { seed: 1 });

test('a wrong move id, argument or stat is a compile error', () => {
  start(starforge, state, { move: 'face-danger', actor: 'kira', args: { stat: 'edge' } });
  // @ts-expect-error: no such move
  start(starforge, state, { move: 'face-dangr', actor: 'kira' });
  // @ts-expect-error: no such stat
  start(starforge, state, { move: 'face-danger', actor: 'kira', args: { stat: 'slick' } });
  // @ts-expect-error: another move's argument
  start(starforge, state, { move: 'face-danger', actor: 'kira', args: { amount: 1 } });
  // @ts-expect-error: an amount is a number
  start(starforge, state, { move: 'endure-harm', actor: 'kira', args: { amount: '1' } });
  // @ts-expect-error: this move takes none
  start(starforge, state, { move: 'pay-the-price', actor: 'kira', args: { amount: 1 } });
  // @ts-expect-error: sessions check requests too
  play(session, { move: 'face-danger', actor: 'kira', args: { stat: 'slick' } });
  // @ts-expect-error: picks are a list
  play(session, { pick: 'hurt' });
});

test('a wrong field or value is a compile error', () => {
  newGame(starforge, { characters: { kira: { edge: 2, vows: [{ name: 'Home' }] } } });
  // @ts-expect-error: no such field
  newGame(starforge, { characters: { kira: { egde: 2 } } });
  // @ts-expect-error: read-only
  edit(starforge, state, 'kira', { momentumMax: 3 });
  // @ts-expect-error: no such position
  edit(starforge, state, 'kira', { position: 'flying' });
  // @ts-expect-error: no such field
  read(starforge, state, 'kira', 'helth');
  // @ts-expect-error: a character's field, not a foe's
  addEntity(starforge, state, 'foe', 'pack', { edge: 1 });
  // @ts-expect-error: no such field
  play(session, { edit: 'kira', fields: { helth: 1 } });
});

test('fields and sheets come back typed, and read-only', () => {
  expectTypeOf(read(starforge, state, 'kira', 'momentumMax')).toEqualTypeOf<number>();
  expectTypeOf(read(starforge, state, 'pack', 'rank')).toEqualTypeOf<Rank>();
  expectTypeOf(edit(starforge, state, 'kira', {})).toEqualTypeOf<State<Starforge>>();
  expectTypeOf(sufferHarm(state.characters.kira as Character, 1)).toEqualTypeOf<Character>();
  // @ts-expect-error: states are never changed in place
  state.crew.supply = 1;
});

test('a move from the menu can be started', () => {
  for (const { id } of availableMoves(starforge, state, 'kira')) start(starforge, state, { move: id, actor: 'kira' });
});

test("a generic component takes any game's rules, state and session, with plain strings as ids", () => {
  const rules: AnyRules = starforge;
  const anyState: State = state;
  const anySession: Session = session;
  start(rules, anyState, { move: String(1), actor: 'kira', args: { any: [1] } });
  edit(rules, anyState, 'kira', { [String(1)]: read(rules, anyState, 'kira', String(1)) });
  play(anySession, { move: String(1), actor: 'kira' });
});

test('prompts narrow by kind, and events by type', () => {
  expectTypeOf<Prompt['kind']>().toEqualTypeOf<'dice' | 'choice' | 'reaction' | 'number' | 'text'>();
  const event = {} as GameEvent;
  if (event.type === 'roll') expectTypeOf(event.total).toEqualTypeOf<number>();
  if (event.type === 'change') expectTypeOf(event.field).toEqualTypeOf<string>();
});
