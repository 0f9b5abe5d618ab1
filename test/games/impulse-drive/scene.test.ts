import { expect, test } from 'vitest';
import { playScene } from '../../../src/cli/play/scene.js';
import { scene } from '../../../src/games/impulse-drive/content/scene.js';

test('for any seed the voyage has a jump and a fight, and unless the ship is lost, a port and a payment', () => {
  let home = 0;
  for (let seed = 0; seed < 100; seed++) {
    const lines = [];
    const { state } = playScene(scene, String(seed), (line) => lines.push(line));
    const log = lines.join('\n');
    expect(log).toMatch(/Hyperspace Drive.*Fire Weapons!/s);
    if (scene.ending(state)) continue;
    home++;
    expect(log).toMatch(/: Docking.*Make a Payment/s);
    expect(state.ships.magpie.overdue).toBe(0);
  }
  expect(home).toBeGreaterThan(90);
}, 60_000);
