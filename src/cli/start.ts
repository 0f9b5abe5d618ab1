import { runScene } from './commands/scene.js';
import { runInProcess } from './terminal.js';

await runInProcess(runScene);
