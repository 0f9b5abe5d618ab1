import { parseArgs } from 'node:util';
import { playScene } from './scenes/scene.js';
import { scene } from './scenes/starforge.js';

const { values } = parseArgs({ options: { seed: { type: 'string', default: 'rockstorm' } } });
console.log(`${scene.title} (seed "${values.seed}")`);
playScene(scene, values.seed, console.log);
