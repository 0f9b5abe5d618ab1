import { bring, fight, holding } from './support.js';

/** An example in which Kira holds an ability, and takes its offer on this move. */
export const using = (id, move, stat?, more = {}) => ({
  ...bring(id, more),
  move,
  ...(stat && { args: { stat } }),
});

/** An example in which Kira holds an ability, and is in control of a fight with a formidable objective. */
export const fighting = (id, more = {}, ticks = 0) => fight('in-control', holding(id, more), ticks);

export const swearing = (id, rank) => ({ ...using(id, 'swear-an-iron-vow'), args: { name: 'Quest', rank } });

export const meeting = { move: 'make-a-connection', args: { name: 'Vesna', role: 'Pilot', rank: 'dangerous' } };

export const kira = (fields) => ({ expect: { kira: fields } });
