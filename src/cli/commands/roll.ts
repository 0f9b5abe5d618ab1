import { signed } from '../../core/text.js';
import { createRng, parseNotation, rollNotation } from '../../dice/index.js';
import { command, EXIT, misuse } from '../command.js';
import { freshSeed, SEED } from '../seed.js';
import { printJson } from '../terminal.js';

const MAX_TIMES = 1000;

export const roll = command({
  usage: 'starmoves roll DICE [options]',
  summary: 'Roll dice, such as 2d6+1d4-1, 4d6dl1 or d66.',
  options: { seed: SEED, times: { value: 'N', help: `Roll N times, up to ${MAX_TIMES}` } },
  examples: ['starmoves roll 2d6+1', 'starmoves roll 3d6kh2 --seed rockstorm --times 5'],
  async run(words, { seed = freshSeed(), times = '1', json }, terminal) {
    if (!words.length) misuse('Say which dice to roll, such as 2d6+1.');
    if (!/^[1-9]\d*$/.test(times) || Number(times) > MAX_TIMES)
      misuse(`--times must be a whole number from 1 to ${MAX_TIMES}.`);
    const notation = parseNotation(words.join(' '));
    let rng = createRng(seed);
    const rolls = Array.from({ length: Number(times) }, () => {
      const { rng: next, ...rolled } = rollNotation(rng, notation);
      rng = next;
      return rolled;
    });
    if (json) printJson(terminal, { ok: true, seed, rolls });
    for (const { dice, kept, add, total } of json ? [] : rolls) {
      const faces = dice.map((face, index) => (kept.includes(index) ? face : `(${face})`));
      const terms = notation.terms?.map(({ sides, times }, index) => {
        const group = faces.splice(0, sides.length).join(' ');
        const sign = times < 0 ? '- ' : index ? '+ ' : '';
        return `${sign}${group}${Math.abs(times) === 10 ? '0' : ''}`;
      });
      terminal.print(`${[...(terms ?? faces), ...(add ? [signed(add)] : [])].join(' ')} = ${total}`);
    }
    return EXIT.ok;
  },
});
