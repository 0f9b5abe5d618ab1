import { listOf } from '../../../core/json.js';
import { phrase } from '../../../core/phrase.js';
import type { TypedOperation } from '../../../engine/context.js';
import type { ImpulseDriveSheets } from '../state.js';
import { follow, number, operation } from './define.js';

/** It takes any value, since a move stored by 0.1.0 gives a list with gaps in it. */
export const spout: TypedOperation<ImpulseDriveSheets, { readonly words?: readonly string[] }> = {
  text: 'say {value}',
  takes: 'value',
  run(game, { value }) {
    const words = listOf(value).filter((word) => typeof word === 'string');
    if (!words.length) return;
    const said = words.map((word) => phrase(word)).reduceRight((rest, word) => phrase('{word} {rest}', { word, rest }));
    game.report('technobabble', phrase('{name}: "{said}!"', { name: game.get('actor.name') as string, said }), {
      words,
    });
  },
};

export const drawTechnobabble = operation({
  text: 'roll {count} words of technobabble, and say them',
  params: { count: number },
  run(game, { count }) {
    const kinds = ['verb', count > 3 && 'state', 'science', count > 4 && 'shape', 'thing'].filter(Boolean) as string[];
    const rolls = kinds.map((kind) => ({ table: `technobabble-${kind}`, as: kind }));
    follow(game, [...rolls, { spout: kinds.map((kind) => `$${kind}`) }]);
  },
});
