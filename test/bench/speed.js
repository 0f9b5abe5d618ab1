import { cpus } from 'node:os';
import { Bench } from 'tinybench';

// Set first: boardgame.io and Immer look at it as they load, and leave out their development checks.
process.env.NODE_ENV = 'production';
const contestants = await import('./contestants.js');

// Tasks run in batches, because one roll takes less time than reading the clock.
const BATCH = 200;
const ROUNDS = 9;

const rounds = {};

/** The contestants take turns, so that a busy moment on the machine falls on all of them. Each keeps its median round. */
function race(tasks) {
  for (const name of Object.keys(tasks)) rounds[name] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const bench = new Bench({ time: 400, warmupTime: 150, iterations: 5, warmupIterations: 2, throws: true });
    for (const [name, task] of Object.entries(tasks)) {
      bench.add(name, () => {
        for (let count = 0; count < BATCH; count++) globalThis.kept = task();
      });
    }
    for (const { name, result } of bench.runSync()) rounds[name].push((BATCH * 1000) / result.latency.mean);
  }
}

// Rolls are timed twice. While long sessions keep their dice in a log, V8 allocates every roll as long-lived, which is slower.
race({
  'roll, between moves: starmoves': contestants.starmovesRoll(),
  'roll, between moves: rpg-dice-roller': contestants.rpgDiceRollerRoll(),
  'move: starmoves': contestants.starmovesMove(4),
  'move: boardgame.io': contestants.boardgameMove(),
  'move: XState': contestants.xstateMove(),
  'move: Immer': contestants.immerMove(),
  'move: starmoves, 40 characters': contestants.starmovesMove(40),
  'move: starmoves, after 100,000 inputs': contestants.starmovesMove(4, 100_000),
});
race({ 'roll: starmoves': contestants.starmovesRoll(), 'roll: rpg-dice-roller': contestants.rpgDiceRollerRoll() });

const rate = (name) => rounds[name].toSorted((a, b) => a - b)[ROUNDS >> 1];
const ratio = (a, b) => `${(rate(a) / rate(b)).toFixed(1)}×`;

function bytesPerInput(inputs) {
  globalThis.kept = null;
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  globalThis.kept = contestants.sessionAfter(inputs);
  globalThis.gc();
  return Math.round((process.memoryUsage().heapUsed - before) / inputs);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}, NODE_ENV=${process.env.NODE_ENV}\n`);
for (const name of Object.keys(rounds))
  console.log(`${name.padEnd(40)}${Math.round(rate(name)).toLocaleString('en').padStart(12)} a second`);
console.log(`
A roll, beside rpg-dice-roller:   ${ratio('roll: starmoves', 'roll: rpg-dice-roller')} as fast (target 10×)
The same, between moves:          ${ratio('roll, between moves: starmoves', 'roll, between moves: rpg-dice-roller')} as fast (target 10×)
A move, beside boardgame.io:      ${ratio('move: starmoves', 'move: boardgame.io')} as fast (target 10×)
With 40 characters:               ${ratio('move: starmoves', 'move: starmoves, 40 characters')} the time (target 2× at most)
After 100,000 inputs:             ${ratio('move: starmoves', 'move: starmoves, after 100,000 inputs')} the time (target 2× at most)
Memory for each logged input:     ${bytesPerInput(20_000)} bytes at 20,000, ${bytesPerInput(200_000)} at 200,000`);
