import { extend } from 'starmoves/homebrew';
import { rockstorm, starforge } from 'starmoves/starforge';
import { expect, test } from 'vitest';
import { finish } from '../../support/script.js';
import { fight, MISS, party, WEAK } from './support.js';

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
