import { expect, test } from 'vitest';
import { playScene } from '../../../src/cli/play/scene.js';
import { scene } from '../../../src/games/starscape/content/scene.js';

test('the scene plays out for any seed, either way, with every wager settled and no plan left open', () => {
  const endings = new Set();
  const seen = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const lines = [];
    const { state, prompts } = playScene(scene, String(seed), (line) => lines.push(line));
    expect([prompts, state.crew.members ?? []]).toEqual([[], []]);
    expect(Object.values(state.characters).map(({ wagered }) => wagered)).toEqual([0, 0, 0, 0]);
    endings.add(lines.at(-1));
    for (const [word] of lines.join().matchAll(/: Assist|: Teamwork|draws on the pool/g)) seen.add(word);
  }
  expect([endings.size, seen.size]).toEqual([2, 3]);
});
