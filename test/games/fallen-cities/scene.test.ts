import { expect, test } from 'vitest';
import { playScene } from '../../../src/cli/play/scene.js';
import { scene } from '../../../src/games/fallen-cities/content/scene.js';

test('the scene plays to one of its two endings from any seed, and Mara always advances', () => {
  const endings = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const lines = [];
    const { state } = playScene(scene, String(seed), (line) => lines.push(line));
    expect(lines.join('\n')).not.toMatch(/undefined|NaN|Unnamed|[{}]/);
    expect(state.characters.mara.playbookMoves).toContain('Overclock');
    endings.add(lines.at(-1));
  }
  expect(endings.size).toBe(2);
});
