import { edit } from 'starmoves';
import { sampleGame, starforge } from 'starmoves/starforge';
import { expect, test } from 'vitest';
import { playRandomly } from '../../support/random-player.js';
import { fight } from './support.js';

test('a player who knows only the five prompt kinds can make every move', () => {
  const onTheBrink = () => {
    const hurt = edit(starforge, sampleGame(), 'kira', { health: 0, spirit: 0, momentum: -5, reeling: true });
    return edit(starforge, edit(starforge, hurt, 'tomas', { unconscious: true }), 'kestrel', { integrity: 0 });
  };
  const fresh = playRandomly(starforge, sampleGame, { moves: 1000, movesPerGame: 80 });
  const desperate = playRandomly(starforge, onTheBrink, { moves: 700, movesPerGame: 25 });
  const underFire = () => fight({ initiative: true }, { pack: { ticks: 20 }, tomas: { inFight: true } });
  const fighting = playRandomly(starforge, underFire, { moves: 500, movesPerGame: 6 });
  const unmade = Object.keys(starforge.moves).filter(
    (id) => ![fresh, desperate, fighting].some(({ made }) => made.has(id)),
  );
  // Without a pack, there is no table to roll on freely.
  expect(unmade).toEqual(['roll-table']);
});
