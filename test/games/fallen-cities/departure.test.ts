import { createSession, newGame, play, removeEntity } from 'starmoves';
import { fallenCities } from 'starmoves/fallen-cities';
import { expect, test } from 'vitest';

const led = { squadLeader: 'ana' };
const state = newGame(fallenCities, {
  characters: { ana: { ...led, hx: { bo: 2, cy: 1 }, rapport: 'bo' }, bo: led, cy: { ...led, rapport: 'ana' }, di: {} },
});
const without = (...ids) => ids.reduce((now, id) => removeEntity(fallenCities, now, id), state).characters;

test('Hx and Rapport with someone who is removed go with them, and the session says so', () => {
  expect([without('bo').ana.hx, without('bo').ana.rapport, without('bo').cy.rapport]).toEqual([
    { bo: 0, cy: 1 },
    '',
    'ana',
  ]);
  const { events } = play(createSession(fallenCities, state, { seed: 1 }), { remove: 'bo' }).value;
  expect(events.map(({ type, field }) => field ?? type).sort()).toEqual(['hx', 'rapport', 'removed']);
});

test('a squad outlasts a member, but not its leader or all its members', () => {
  expect([without('bo').cy, without('ana').cy, without('bo', 'cy').ana].map(({ squadLeader }) => squadLeader)).toEqual([
    'ana',
    '',
    '',
  ]);
});
