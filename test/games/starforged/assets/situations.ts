import { track } from '../support.js';

/** A sheet with this ability, and the first of its card. */
export const holding = (id, more = {}) => ({ abilities: [...new Set([id.replace(/-[23]$/, ''), id])], ...more });

/** An example in which Kira holds an ability, and takes its offer on this move. */
export const using = (id, move, stat?, more = {}) => ({
  kira: holding(id, more),
  move,
  ...(stat && { args: { stat } }),
  use: [id],
});

/** An example in which Kira holds an ability, and is in control of a fight with a formidable objective. */
export const fighting = (id, more = {}, ticks = 0) => ({
  kira: holding(id, { position: 'in-control', ...more }),
  crew: { objectives: [track('raid', 'formidable', ticks)] },
});

export const swearing = (id, rank) => ({ ...using(id, 'swear-an-iron-vow'), args: { name: 'Quest', rank } });

export const meeting = { move: 'make-a-connection', args: { name: 'Vesna', role: 'Pilot', rank: 'dangerous' } };

export const kira = (fields) => ({ expect: { kira: fields } });
