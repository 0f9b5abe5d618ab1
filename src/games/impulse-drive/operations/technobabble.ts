import { listOf } from '../../../core/json.js';
import type { Operation } from '../../../engine/context.js';

export const spout: Operation = {
  text: 'say {value}',
  takes: 'value',
  run(game, { value }) {
    const words = listOf(value).filter((word) => typeof word === 'string');
    game.report('technobabble', '{actor.name}: "{phrase}!"', { words, phrase: words.join(' ') });
  },
};
