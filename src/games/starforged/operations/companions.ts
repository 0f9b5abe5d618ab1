import { operation, optionFor } from './define.js';
import { ownMark, tracksOf } from './tracks.js';

export const companionQueries = {
  'unscouted-expeditions': operation({
    text: 'the expeditions that your bot has not scouted',
    run: (game) =>
      tracksOf(game, 'expedition')
        .filter(({ marks }) => !marks.includes(ownMark(game, 'scouted')))
        .map(optionFor),
  }),
};
