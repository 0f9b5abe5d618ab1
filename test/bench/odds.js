import { edit } from 'starmoves';
import { chainOdds } from 'starmoves/odds';
import { sampleGame, starforge } from 'starmoves/starforge';

const policy = {
  'face-danger/cost': 'hurt',
  'pay-the-price/price': 'harm',
  'endure-harm/benefit': 'embrace',
  'endure-harm/brink': 'roll',
  'face-death/fate': 'sacrifice',
};

function time(name, fields, options) {
  const state = edit(starforge, sampleGame(), 'kira', { health: 1, ...fields });
  const request = { move: 'face-danger', actor: 'kira', args: { stat: 'iron' } };
  const times = Array.from({ length: 5 }, () => {
    const began = performance.now();
    const { unresolved } = chainOdds(starforge, state, request, {
      policy,
      question: ({ characters }) => characters.kira.dead,
      ...options,
    });
    if (unresolved.probability) throw new Error(`${name} was cut short by the budget.`);
    return Math.round(performance.now() - began);
  });
  console.log(`${`${name}:`.padEnd(45)}${times[0]} ms on the first call, ${times.at(-1)} ms on the fifth`);
}

console.log();
time('Odds from Face Danger to Face Death', {}, {});
time('The same at momentum 8, with the best burn', { momentum: 8 }, { reactions: 'best' });
