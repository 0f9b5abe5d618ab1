import { createSession, edit, playAs } from 'starmoves';
import { extend } from 'starmoves/homebrew';
import { rockstorm, sampleGame, starforge } from 'starmoves/starforge';
import { expect, test } from 'vitest';
import { playRandomly } from '../../support/random-player.js';
import { finish, openIds, rollOf } from '../../support/script.js';
import { fight, MISS, party, STRONG, WEAK } from './support.js';

const brief = extend(starforge, { id: 'brief', game: 'starforge', settings: { fewerQuestions: true } }).value;
const kira = (state, request, ...replies) => finish(brief, state, { actor: 'kira', ...request }, ...replies).state;

test('the cover and the advantage are one question', () => {
  const state = kira(rockstorm(), { move: 'enter-the-fray' }, 'obstructed+advantage', 'hidden', WEAK);
  expect([state.crew.cover, state.foes.cultists.rank]).toEqual(['obstructed', 'dangerous']);
});

test('a request that gives them is not asked', () => {
  const request = { move: 'enter-the-fray', args: { cover: 'sparse', advantage: false } };
  const state = kira(rockstorm(), request, 'hidden', WEAK);
  expect([state.crew.cover, state.foes.cultists.rank]).toEqual(['sparse', 'formidable']);
});

test('an attack takes the most harmful weapon that can be used, unless the request names one', () => {
  const weapons = [{ name: 'Pistol' }, { name: 'Rifle', harm: 3 }, { name: 'Maul', harm: 4, close: true }];
  const armed = fight({ initiative: true, weapons });
  expect(kira(armed, { move: 'strike' }, WEAK).foes.pack.ticks).toBe(12);
  expect(kira(armed, { move: 'strike', args: { weapon: 'pistol' } }, WEAK).foes.pack.ticks).toBe(8);
});

test("harm in a fight is the foe's rank, and outside one it is still asked", () => {
  expect(kira(fight(), { move: 'clash' }, MISS, 'harm', WEAK).characters.kira.health).toBe(2);
  expect(kira(party(), { move: 'endure-harm' }, 4, WEAK).characters.kira.health).toBe(1);
});

const questionsIn = (state, request, ...replies) =>
  finish(brief, state, { actor: 'kira', ...request }, ...replies).prompts.filter(({ kind }) => kind !== 'dice');

test('a fight with no foe yet begins in three questions', () => {
  const replies = ['sparse', 'epic', 'hidden', WEAK];
  expect(questionsIn(party(), { move: 'enter-the-fray' }, ...replies)).toHaveLength(3);
  expect(Object.values(kira(party(), { move: 'enter-the-fray' }, ...replies).foes)).toMatchObject([
    { name: 'Foe', rank: 'epic' },
  ]);
});

test('a price comes with its amount, so a miss and the harm that follows ask three questions', () => {
  const replies = ['edge', MISS, 'harm-3', STRONG, 'embrace'];
  expect(questionsIn(party(), { move: 'face-danger' }, ...replies)).toHaveLength(3);
  expect(kira(party(), { move: 'face-danger' }, ...replies).characters.kira.health).toBe(2);
  expect(kira(fight(), { move: 'pay-the-price' }, 'supply-2').crew.supply).toBe(3);
  expect(kira(fight(), { move: 'pay-the-price' }, 'momentum-3').characters.kira.momentum).toBe(-1);
});

test('a setback is paid in one question, from what each track has', () => {
  const request = { move: 'face-a-setback', args: { amount: 3 } };
  const points = ['health', 'supply', 'supply#2'];
  const [prompt] = questionsIn(party({ health: 1, spirit: 0 }), request, points);
  expect(openIds(prompt)).toEqual([...points, 'supply#3']);
  const { characters, crew } = kira(party({ health: 1, spirit: 0 }), request, points);
  expect([characters.kira.health, crew.supply]).toEqual([0, 3]);
});

test('so is supply that the party lacks, and momentum stops at −6', () => {
  const empty = edit(brief, party({ momentum: -4, spirit: 0 }), 'crew', { supply: 0 });
  const request = { move: 'out-of-supply', args: { amount: 3 } };
  const points = ['health', 'momentum', 'momentum#2'];
  expect(openIds(questionsIn(empty, request, points)[0])).toEqual([
    'health',
    'health#2',
    'health#3',
    'momentum',
    'momentum#2',
  ]);
  expect(kira(empty, request, points).characters.kira).toMatchObject({ health: 4, momentum: -6 });
  expect(questionsIn(empty, { move: 'out-of-supply' })).toEqual([]);
});

test.each([
  ['epic', 0],
  ['epic+bond', 1],
])("a vow's rank and bond are one question: %s", (terms, add) => {
  const turn = finish(
    brief,
    party({ heart: 1 }),
    { move: 'swear-an-iron-vow', actor: 'kira' },
    { text: 'Go home' },
    terms,
    [3, 1, 1],
  );
  expect([turn.state.characters.kira.vows.at(-1).rank, rollOf(turn).total]).toEqual(['epic', 4 + add]);
});

test('random play meets no prompt that refuses a valid answer', () => {
  const { asked } = playRandomly(brief, sampleGame, { moves: 300, movesPerGame: 25 });
  expect([...asked]).toEqual(expect.arrayContaining(['enter-the-fray/opening', 'swear-an-iron-vow/terms']));
}, 60_000);

test.each([
  ['strike', { weapon: 'unarmed' }, fight({ initiative: true, position: 'in-close' })],
  ['endure-harm', { amount: 1 }, fight()],
  ['enter-the-fray', { foes: 2 }, party()],
])('a seat can still give %s the argument %j', (move, args, state) => {
  const played = playAs(createSession(brief, state, { seed: 1 }), { id: 'ann', characters: ['kira'] }, { move, args });
  expect(played.issues).toBeUndefined();
});
