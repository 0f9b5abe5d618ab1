import { oneOf } from '../../../core/checks.js';
import { conform, safeKey } from '../../../core/conform.js';
import { quote, refuse } from '../../../core/errors.js';
import { own } from '../../../core/json.js';
import type { Character, Crew } from '../state.js';
import { pay } from './trust.js';

export const MIN_TEAM = 3;

export function hasPlan(crew: Crew): boolean {
  return Object.keys(crew.team).length > 0;
}

/** Begins a plan with these characters, three or more, as its team. There is one plan at a time. */
export function beginPlan(crew: Crew, members: readonly string[]): Crew {
  if (hasPlan(crew)) refuse('plan-under-way', 'A plan is already under way. End Teamwork first.');
  conform({ type: 'list', of: { type: 'text' } }, members, ['members']);
  const { size } = new Set(members);
  if (size < MIN_TEAM) refuse('small-team', `Teamwork takes ${MIN_TEAM} crewmates or more, not ${size}.`, ['members']);
  return { ...crew, team: Object.fromEntries(members.map((id) => [safeKey(id, ['members']), 0])) };
}

/**
 * Moves Trust from a member's sheet to the pool, and records who put it in. Store both sheets that it returns.
 *
 * @example
 * ```ts
 * import { addToPool, beginPlan, sampleGame } from 'starmoves/starscape';
 *
 * const { crew, characters } = sampleGame();
 * const planning = beginPlan(crew, ['ines', 'bram', 'suri']);
 * if (characters.ines) addToPool(planning, 'ines', characters.ines, 2); // crew.pool 2, character.trust 1
 * ```
 */
export function addToPool(
  crew: Crew,
  id: string,
  character: Character,
  amount: number,
): { crew: Crew; character: Character } {
  const added = own(crew.team, id) ?? refuse('not-in-team', `${quote(id)} has no part in a plan under way.`, ['id']);
  return {
    character: pay(character, amount, 'put in'),
    crew: { ...crew, team: { ...crew.team, [id]: added + amount }, pool: crew.pool + amount },
  };
}

/** How much pooled Trust this character may spend: the plan's pool if they are in its team, and any leftover. */
export function poolOpenTo(crew: Crew, id: string): number {
  return planPool(crew, id) + crew.leftover;
}

/** Spends 1 pooled Trust. The plan's own goes first, since a failure would lose it. */
export function spendPool(crew: Crew, id: string): Crew {
  if (planPool(crew, id)) return { ...crew, pool: crew.pool - 1 };
  if (crew.leftover) return { ...crew, leftover: crew.leftover - 1 };
  return refuse(
    'empty-pool',
    crew.pool ? "Only the plan's team can spend its pool." : 'There is no Trust in the pool.',
  );
}

/** Ends the plan. A failure loses its pool, and a success leaves it for everyone. Read `team` first, to pay them. */
export function endPlan(crew: Crew, result: 'success' | 'failure'): Crew {
  const kept = oneOf(result, ['success', 'failure'], 'result', ['result']) === 'success' ? crew.pool : 0;
  if (!hasPlan(crew)) refuse('no-plan', 'No plan is under way. Begin one with Teamwork.');
  return { ...crew, team: {}, pool: 0, leftover: crew.leftover + kept };
}

/** Drops the pooled Trust that lasts only for the game session. A plan under way keeps its own. */
export function expirePool(crew: Crew): Crew {
  return { ...crew, pool: hasPlan(crew) ? crew.pool : 0, leftover: 0 };
}

/** A pool that the table has set by hand, with no team, is everyone's. */
function planPool(crew: Crew, id: string): number {
  return !hasPlan(crew) || Object.hasOwn(crew.team, id) ? crew.pool : 0;
}
