import { type GameEvent, sliceOf } from 'starmoves';
import { markXp } from 'starmoves/fallen-cities';
import { loseMomentum, type Starforge, sufferHarm, takePosition } from 'starmoves/starforge';
import { expectTypeOf, test } from 'vitest';
import * as cities from '../../src/games/fallen-cities/moves/define.js';
import * as forge from '../../src/games/starforge/moves/define.js';
import * as scape from '../../src/games/starscape/moves/define.js';

const heading = { id: 'trial', name: 'Trial', trigger: 'When you try' } as const;

test("Starforge's moves are checked", () => {
  forge.move({ ...heading, roll: 'wits', hit: [{ 'gain-momentum': 1 }, { set: { wounded: true } }] });
  // @ts-expect-error: no such stat
  forge.move({ ...heading, roll: 'witz' });
  // @ts-expect-error: no such field
  forge.move({ ...heading, do: { set: { wouned: true } } });
  // @ts-expect-error: no such operation
  forge.move({ ...heading, do: { 'gain-momentun': 1 } });
  // @ts-expect-error: no such position
  forge.move({ ...heading, do: { 'take-position': 'prone' } });
  // @ts-expect-error: no such argument
  forge.move({ ...heading, do: { 'add-foe': 'Drone', with: { rnak: 'epic' } } });
  // @ts-expect-error: `if` takes `then`
  forge.move({ ...heading, do: { if: '$actor.inFight', do: 'Go.' } });
  // @ts-expect-error: no such query
  forge.move({ ...heading, do: { if: { 'at-lest': [1, 2] }, then: 'Go.' } });
  // @ts-expect-error: no such event
  forge.move({ ...heading, do: { note: 'Go.', event: 'twits' } });
  // @ts-expect-error: an ability's steps are checked too
  forge.ability({ id: 'trial', name: 'Trial', hooks: [{ on: 'hit', do: { 'gain-momentun': 1 } }] });
  // @ts-expect-error: and a table's
  forge.table({ id: 'trial', name: 'Trial', dice: 'd2', rows: [{ min: 1, max: 2, text: 'Ow.', do: { harm: 1 } }] });
});

test("Starscape's moves are checked", () => {
  scape.move({ ...heading, roll: 'savvy', hit: [{ wager: 1 }, { gain: { trust: 1 } }] });
  // @ts-expect-error: another game's stat
  scape.move({ ...heading, roll: 'wits' });
  // @ts-expect-error: no such field
  scape.move({ ...heading, do: { gain: { turst: 1 } } });
  // @ts-expect-error: another game's operation
  scape.move({ ...heading, do: { 'gain-momentum': 1 } });
  // @ts-expect-error: a wager is a number
  scape.move({ ...heading, do: { wager: 'all' } });
  // @ts-expect-error: `choose` takes `options`
  scape.move({ ...heading, do: { choose: 1, optoins: ['a', 'b'] } });
});

test("Fallen Cities' moves are checked", () => {
  cities.move({ ...heading, roll: 'alert', hit: [{ gain: { xp: 1 } }, { blink: 1, with: { y: 2 } }] });
  // @ts-expect-error: no such trait
  cities.move({ ...heading, roll: 'luck' });
  // @ts-expect-error: no such field
  cities.move({ ...heading, do: { gain: { rfit: 1 } } });
  // @ts-expect-error: no such operation
  cities.move({ ...heading, do: { teleport: 1 } });
  // @ts-expect-error: no such argument
  cities.move({ ...heading, do: { blink: 1, with: { z: 2 } } });
  // @ts-expect-error: `each` takes `do`
  cities.move({ ...heading, do: { each: 2, then: 'Go.' } });
});

test("a game's events are a union", () => {
  const harmOf = (event: GameEvent<Starforge>) => (event.type === 'starforge:harm-inflicted' ? event.amount : 0);
  expectTypeOf(harmOf).returns.toEqualTypeOf<number>();
  // @ts-expect-error: no such event
  expectTypeOf<'starforge:harm-inflited'>().toExtend<GameEvent<Starforge>['type']>();
});

test("a reducer asks for its own fields, and returns the caller's type", () => {
  const actor = { health: 5, momentum: 2, portrait: 'kira.png' };
  expectTypeOf(sufferHarm(actor, 1)).toEqualTypeOf<typeof actor>();
  // @ts-expect-error: it reads momentum too
  sufferHarm({ health: 1 }, 3);
  // @ts-expect-error: it writes advancements too
  markXp({ xp: 1 });
});

test('a slice types its actions and its sheet', () => {
  const actor = { health: 5, momentum: 2, portrait: 'kira.png' };
  const { reducer, actions } = sliceOf({ sufferHarm, loseMomentum });
  expectTypeOf(reducer(actor, actions.sufferHarm(2))).toEqualTypeOf<typeof actor>();
  // @ts-expect-error: harm is a number
  actions.sufferHarm('2');
  // @ts-expect-error: one of its reducers reads health
  reducer({ momentum: 2 }, actions.loseMomentum(1));
  // @ts-expect-error: the action is another slice's
  reducer(actor, sliceOf({ takePosition }).actions.takePosition('hidden'));
});
