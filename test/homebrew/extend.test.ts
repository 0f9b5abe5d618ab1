import { availableMoves, describeEvent, edit, newGame, read } from 'starmoves';
import { base2d6, extend } from 'starmoves/homebrew';
import { sampleGame, starforge } from 'starmoves/starforge';
import { starscape } from 'starmoves/starscape';
import { describe, expect, test } from 'vitest';
import { throughJson } from '../support/random-player.js';
import { eventsOf, finish, movesOf, openIds, pause, rollOf, script } from '../support/script.js';
import { brief, extended, moveOf, packOf, track, withMove } from './support.js';

const dive = { move: 'mine:dive', actor: 'kira' };
const heat = { fields: { character: { heat: track({ default: 2 }) } } };
const STRONG = [6, 1, 2];
const notes = (turn) => eventsOf(turn, 'note').map(({ text }) => text);

describe('prefixes', () => {
  test("a pack's track is rolled, changed and shown under its prefix, on a state from before the pack", () => {
    const rules = extended(
      withMove({ roll: 'heat', hit: [{ gain: { heat: '$actor.heat' } }, 'Heat is {actor.heat}.'] }, heat),
    );
    const turn = finish(rules, sampleGame(), dive, STRONG);
    expect(rollOf(turn).total).toBe(8);
    expect(read(rules, turn.state, 'kira', 'mine:heat')).toBe(4);
    expect(notes(turn)).toEqual(['Heat is 4.']);
  });

  test('an option that goes on to be rolled is prefixed, and one that only shares the name is not', () => {
    const rules = extended(
      withMove(
        {
          params: { way: { type: 'choice', label: 'How?', options: ['heat', 'edge'], default: 'heat' } },
          do: { let: { stat: '$way' } },
          roll: '$stat',
          hit: [
            { if: { all: [{ is: ['$way', 'heat'] }, { is: ['$rolled', 'heat'] }] }, then: 'Hot.' },
            { choose: 1, options: ['heat', 'cold'], as: 'pick' },
            { if: { is: ['$pick', 'heat'] }, then: 'Picked.' },
          ],
        },
        heat,
      ),
    );
    const turn = finish(rules, sampleGame(), dive, 'mine:heat', STRONG, 'heat');
    expect(turn.prompts[0]).toMatchObject({
      default: { pick: ['mine:heat'] },
      options: [{ label: 'Heat' }, { id: 'edge' }],
    });
    expect(notes(turn)).toEqual(['Hot.', 'Picked.']);
  });

  test('moves, tables and abilities find each other, through arguments too', () => {
    const way = { type: 'choice', label: 'How?', options: ['heat', 'edge'] };
    const rules = extended(
      packOf({
        ...heat,
        moves: [
          moveOf({ do: [{ grant: 'knack' }, { move: 'surface', with: { way: 'heat' } }] }),
          moveOf({ id: 'surface', by: 'chain', params: { way }, roll: '$way', hit: { table: 'finds' } }),
        ],
        tables: [
          {
            id: 'finds',
            name: 'Finds',
            dice: 'd2',
            rows: [{ range: '1-2', text: 'x', do: { if: { holds: 'knack' }, then: 'Held.' } }],
          },
        ],
        abilities: [
          {
            id: 'knack',
            name: 'Knack',
            modifiers: [{ moves: ['surface'], stats: ['heat'], if: { is: ['$way', 'heat'] }, add: 1 }],
          },
        ],
      }),
    );
    const turn = finish(rules, sampleGame(), dive, STRONG, [1]);
    expect(movesOf(turn)).toEqual(['mine:dive', 'mine:surface']);
    expect(rollOf(turn).total).toBe(9);
    expect(notes(turn)).toEqual(['Held.']);
  });

  test('a forward that names a move or stat of the pack applies to it', () => {
    const forward = { 'give-modifier': { add: 1, lasts: 'roll', moves: ['dive'], stats: ['heat'] } };
    const rules = extended(withMove({ do: forward, roll: 'heat' }, heat));
    expect(rollOf(finish(rules, sampleGame(), dive, STRONG)).total).toBe(9);
  });

  test("a field's cap, ability and default are prefixed, and its options list the pack's ids", () => {
    const fields = {
      limit: track({ readOnly: true, default: 2 }),
      heat: track({ cap: 'limit', ability: 'knack' }),
      favourite: { type: 'text', label: 'Favourite', from: 'moves', default: 'dive' },
    };
    const rules = extended(
      withMove(
        { do: { gain: { heat: 5 } } },
        { fields: { character: fields }, abilities: [{ id: 'knack', name: 'Knack', adjusts: { limit: 1 } }] },
      ),
    );
    const { state } = finish(rules, edit(rules, sampleGame(), 'kira', { abilities: ['mine:knack'] }), dive);
    expect(read(rules, state, 'kira', 'mine:heat')).toBe(3);
    expect(rules.fields.character['mine:heat'].ability).toBe('mine:knack');
    expect(read(rules, state, 'kira', 'mine:favourite')).toBe('mine:dive');
    expect(rules.fields.character['mine:favourite'].options).toContain('mine:dive');
  });

  test('two packs with the same ids do not clash, and a third can use both', () => {
    const twin = (id, amount) => ({ ...withMove({ do: { gain: { heat: amount } } }, heat), id });
    const both = withMove({ do: [{ move: 'a:dive' }, { move: 'b:dive' }] }, { requires: ['a', 'b'], version: '2.0' });
    const rules = extended(twin('a', 1), twin('b', 2), both);
    const { state } = finish(rules, sampleGame(), dive);
    expect([read(rules, state, 'kira', 'a:heat'), read(rules, state, 'kira', 'b:heat')]).toEqual([3, 4]);
    expect(rules.packs).toEqual([{ id: 'a' }, { id: 'b' }, { id: 'mine', version: '2.0' }]);
  });

  test('a pack cannot be added twice', () => {
    expect(brief(extend(extended(withMove({})), withMove({})).issues)).toEqual(['duplicate-id id']);
  });
});

describe('replacing', () => {
  const price = (id, replaces) => ({ ...withMove({ id: 'pay-the-price', replaces, do: { 'lose-supply': 1 } }), id });
  const missed = (rules) =>
    script(rules, sampleGame(), { move: 'face-danger', actor: 'kira', args: { stat: 'heart' } }, [1, 9, 10]);

  test.each([true, 'pay-the-price'])("with replaces: %s, the game's own moves lead to the new one", (replaces) => {
    const rules = extended(price('mine', replaces));
    expect(missed(rules).state.crew.supply).toBe(4);
    expect(Object.keys(rules.moves)).toEqual(Object.keys(starforge.moves));
  });

  test('unless it says so, a move of the same id stands beside the built-in one', () => {
    const both = moveOf({ do: [{ move: 'pay-the-price' }, { move: 'starforge:pay-the-price' }] });
    const rules = extended(packOf({ moves: [...price('mine').moves, both] }));
    expect(missed(rules).prompt.key).toBe('pay-the-price/price');
    expect(movesOf(pause(rules, sampleGame(), dive))).toEqual(['mine:dive', 'mine:pay-the-price', 'pay-the-price']);
  });

  test('two packs that replace the same move are an error that names both', () => {
    const { issues } = extend(extended(price('first', true)), price('second', true));
    expect(brief(issues)).toEqual(['conflict moves.0.replaces']);
    expect(issues[0].message).toMatch(/"first" and "second" both replace "pay-the-price"/);
  });

  test('a whole catalogue can be replaced, by one pack only', () => {
    const moods = (id) => ({
      id,
      game: 'starscape',
      replaces: ['conditions'],
      conditions: [{ id: 'homesick', name: 'Homesick' }],
    });
    const rules = extended(moods('a'));
    expect(rules.fields.character.marked.of.options).toEqual(['a:homesick']);
    expect(brief(extend(rules, moods('b')).issues)).toEqual(['conflict replaces.0']);
  });

  test('a setting changes, within its range', () => {
    const trusting = (trusted) => ({ id: 'wary', game: 'starscape', settings: { trusted } });
    expect(extended(trusting('+4')).settings.trusted.default).toBe(4);
    expect(brief(extend(starscape, trusting(9)).issues)).toEqual(['out-of-range settings.trusted']);
  });
});

test('a learned move is closed until it is among the abilities', () => {
  const rules = extended(withMove({ learned: true }));
  const closed = (state) => availableMoves(rules, state, 'kira').find(({ id }) => id === 'mine:dive').closed;
  expect(closed(sampleGame())).toBe('Kira has not learned Dive.');
  expect(closed(edit(rules, sampleGame(), 'kira', { abilities: ['mine:dive'] }))).toBeUndefined();
});

test('text and phrases translate a game, and change no rule', () => {
  const rules = extended(
    packOf({
      text: {
        'moves.endure-harm': { name: 'Encaisser', 'strong-hit.options.embrace.label': 'Accepter, {actor.name}' },
        fields: { character: { health: { label: 'Santé' } } },
      },
      phrases: { 'You bear it well.': 'Tu tiens bon.' },
    }),
  );
  const play = (some) => pause(some, sampleGame(), { move: 'endure-harm', actor: 'kira', args: { amount: 1 } }, STRONG);
  const turn = play(rules);
  expect(turn.events.slice(0, 2).map((event) => describeEvent(rules, turn.state, event))).toEqual([
    'Kira: Encaisser.',
    'Kira loses 1 Santé (now 4).',
  ]);
  expect([turn.prompt.text, turn.prompt.options[1].label]).toEqual(['Tu tiens bon.', 'Accepter, Kira']);
  expect([turn.state, openIds(turn.prompt)]).toEqual([play(starforge).state, openIds(play(starforge).prompt)]);
});

test('neither the base rules nor the pack are changed, or shared with the result', () => {
  const before = throughJson(starforge);
  const pack = withMove({ do: ['Splash.'] }, { ...heat, text: { 'moves.strike.name': 'Hit' } });
  const rules = extend(starforge, pack).value;
  pack.moves[0].do.push('Later.');
  expect(throughJson(starforge)).toEqual(before);
  expect(rules.moves['mine:dive'].do).toEqual(['Splash.']);
});

describe('the 2d6 base', () => {
  const game = (move) => ({
    id: 'mine',
    game: '2d6',
    name: 'Mine',
    fields: { character: { grit: track() }, ship: { hull: track() } },
    stats: ['grit'],
    moves: [moveOf(move)],
  });

  test('a pack on it is a game, with its own name, stats and kinds of sheet', () => {
    const rules = extended(game({ roll: 'grit', 'weak-hit': [{ hold: 2 }, { gain: { hull: 1 } }] }));
    const state = newGame(rules, { characters: { kira: { 'mine:grit': 2 } }, ships: { tug: {} } });
    const { characters, ships } = finish(rules, state, dive, [2, 3]).state;
    expect([rules.name, rules.stats, base2d6.stats]).toEqual(['Mine', ['mine:grit'], []]);
    expect([characters.kira.hold, ships.tug['mine:hull'], ships.tug.name]).toEqual([2, 1, 'tug']);
  });

  test('hold that is not held cannot be spent', () => {
    const rules = extended(game({ needs: { can: { 'spend-hold': 2 } }, do: { 'spend-hold': 2 } }));
    const holding = (hold) => newGame(rules, { characters: { kira: { hold } } });
    expect(script(rules, holding(1), dive).issue.message).toBe('kira has 1 hold, and this takes 2.');
    expect(finish(rules, holding(3), dive).state.characters.kira.hold).toBe(1);
  });
});

test('new wording for a step that is gone is a warning, and the rest applies', () => {
  const text = { 'moves.strike.do.99.text': 'Gone', 'moves.strike.name': 'Frapper' };
  const { value, warnings } = extend(starforge, packOf({ text }));
  expect([brief(warnings), value.moves.strike.name]).toEqual([
    ['unknown-text text.moves.strike.do.99.text'],
    'Frapper',
  ]);
});
