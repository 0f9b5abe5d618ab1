import { track } from '../support.js';

/** Kira holds this ability and the first of its card, with these fields. */
export const holding = (ability, fields = {}, crew = {}) => ({
  kira: { abilities: [...new Set([ability.replace(/-[23]$/, ''), ability])], ...fields },
  crew,
});

/** The same, in a fight for a formidable objective, so that each mark is 4 ticks. */
export const fighting = (ability, position = 'in-control', fields = {}, ticks = 0) =>
  holding(ability, { position, ...fields }, { objectives: [track('foe', 'formidable', ticks)] });

/** A move made with this stat, and these offers. */
export const using = (use, move, stat?) => ({ move, use: [use].flat(), ...(stat && { args: { stat } }) });

/** Swearing a dangerous vow, so that each mark is 8 ticks. */
export const swearing = (use) => ({ move: 'swear-an-iron-vow', use: [use], args: { name: 'Job', rank: 'dangerous' } });

export const objectiveAt = (ticks) => ({ objectives: [{ ticks }] });
