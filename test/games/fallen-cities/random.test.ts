import { edit } from 'starmoves';
import { fallenCities, sampleGame } from 'starmoves/fallen-cities';
import { expect, test } from 'vitest';
import { playRandomly } from '../../support/random-player.js';
import { eventsOf } from '../../support/script.js';
import { rules } from './pack.js';
import { tableFor, VETERAN } from './support.js';

/** These spend an advancement or fill a new sheet, so they are asked even with one answer left. */
const confirmed = [
  'advance/tag',
  'advance/advancedMove',
  'advance/name',
  'advance/item',
  'advance/playbook',
  'pick-starting-moves/starting-move',
];

test('a player who knows only the five prompt kinds can make every move', () => {
  const abilities = Object.values(fallenCities.abilities).flatMap(({ id, everyone }) => (everyone ? [] : id));
  const seasoned = () => {
    const aliens = [{ name: 'Rifle' }, { name: 'Radio', fault: 'offline' as const }];
    const state = edit(fallenCities, sampleGame(), 'mara', { ...VETERAN, advancements: 20, abilities, aliens });
    return edit(fallenCities, state, 'okoro', { advancements: 20, aliens });
  };
  const fresh = playRandomly(fallenCities, sampleGame, { moves: 600, confirmed });
  const { made } = playRandomly(fallenCities, seasoned, { moves: 1400, confirmed });
  expect(Object.keys(fallenCities.moves).filter((id) => !fresh.made.has(id) && !made.has(id))).toEqual([]);
}, 180_000);

test('a random player can advance through playbooks', () => {
  const joined = [];
  const onMove = (turn) => joined.push(...eventsOf(turn, 'added'));
  // With Advance as the only move, it is made every time.
  const only = { ...rules, moves: { advance: rules.moves.advance, 'end-scene': rules.moves['end-scene'] } };
  playRandomly(only, () => tableFor(rules).game({ ...VETERAN, advancements: 30 }), {
    moves: 150,
    movesPerGame: 20,
    onMove,
    confirmed,
  });
  expect(joined.length).toBeGreaterThan(0);
}, 180_000);
