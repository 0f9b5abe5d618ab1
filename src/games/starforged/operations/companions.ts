import { type Game, operation, optionFor, text } from './define.js';
import { changeTrack, tracksOf } from './tracks.js';

/** Allies share an expedition, and each one's bot may scout it once. */
const scouted = ({ subject }: Game) => `scouted-by-${subject}`;

export const companionOperations = {
  scout: operation({
    text: 'your bot has scouted this expedition',
    params: { track: text },
    run: (game, given) => changeTrack(game, given, (track) => ({ ...track, marks: [...track.marks, scouted(game)] })),
  }),
};

export const companionQueries = {
  'unscouted-expeditions': operation({
    text: 'the expeditions that your bot has not scouted',
    run: (game) =>
      tracksOf(game, 'expedition')
        .filter(({ marks }) => !marks.includes(scouted(game)))
        .map(optionFor),
  }),
};
