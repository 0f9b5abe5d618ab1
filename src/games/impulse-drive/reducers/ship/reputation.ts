import { whole } from '../../../../core/checks.js';
import type { Ship } from '../../state.js';

export const REP_TRACK = 8;

/** Marks the Rep track. Every 8 checks empty it and raise Rep by 1, up to +3. */
export function markRep(ship: Ship, checks = 1): Ship {
  const total = ship.repTrack + whole(checks, 'checks');
  return { ...ship, repTrack: total % REP_TRACK, rep: Math.min(3, ship.rep + Math.floor(total / REP_TRACK)) };
}

/** Lowers Rep, down to −3. The track keeps its checks. */
export function loseRep(ship: Ship, amount = 1): Ship {
  return { ...ship, rep: Math.max(-3, ship.rep - whole(amount, 'amount')) };
}
