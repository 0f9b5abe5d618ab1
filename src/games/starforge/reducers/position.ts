import { oneOf, whole } from '../../../core/checks.js';
import { reads } from '../../../core/reads.js';
import type { Character, Crew } from '../state.js';

export const POSITIONS = ['taking-cover', 'on-the-move', 'in-close', 'hidden', 'at-a-distance'] as const;
export const COVERS = ['sparse', 'cluttered', 'obstructed'] as const;

/** Where a character stands in a fight, and how they go about it. */
export type Position = (typeof POSITIONS)[number];
/** How much the battlefield offers to hide behind: edge +0, +1 or +2. */
export type Cover = (typeof COVERS)[number];

export const POSITION_STATS = {
  'taking-cover': 'edge',
  'on-the-move': 'edge',
  'in-close': 'iron',
  hidden: 'shadow',
  'at-a-distance': 'wits',
} as const;

/** The stats that positions roll. */
export type PositionStats = Pick<Character, 'edge' | 'iron' | 'shadow' | 'wits'>;

/** Sets the battlefield's cover. */
export function setCover<C extends Pick<Crew, 'cover'>>(crew: C, cover: Cover): C {
  return { ...reads(crew, { cover: 'text' }), cover: oneOf(cover, COVERS, 'cover') };
}

/** What a roll for this position adds: its stat as it is now, plus the cover when Taking Cover. */
export function valueOfPosition(character: PositionStats, position: Position, cover: Cover): number {
  const name = POSITION_STATS[oneOf(position, POSITIONS, 'position')];
  const stat = reads(character, { [name]: 'number' })[name];
  return position === 'taking-cover' ? stat + COVERS.indexOf(oneOf(cover, COVERS, 'cover')) : stat;
}

/** What "roll +position" adds just now. In a Bad Spot, or with no position, it is 0. */
export function positionValue<C extends PositionStats & Pick<Character, 'position' | 'badSpot'>>(
  character: C,
  cover: Cover,
): number {
  const { position, badSpot } = reads(character, { position: 'text', badSpot: 'flag' });
  return badSpot || !position ? 0 : valueOfPosition(character, position, cover);
}

/**
 * A hit on Get In Position: it clears In a Bad Spot. On the Move crosses one dot of a traversal; any other position
 * ends it.
 *
 * @example
 * ```ts
 * import { blankCharacter, positionValue, takePosition } from 'starmoves/starforge';
 *
 * const kira = takePosition({ ...blankCharacter(), edge: 3 }, 'taking-cover');
 * positionValue(kira, 'cluttered'); // 4: edge 3, and 1 for the cover
 * ```
 */
export function takePosition<C extends Pick<Character, 'position' | 'badSpot' | 'traversal'>>(
  character: C,
  position: Position,
): C {
  reads(character, { traversal: 'number' });
  const traversal = oneOf(position, POSITIONS, 'position') === 'on-the-move' ? Math.max(0, character.traversal - 1) : 0;
  return { ...character, position, badSpot: false, traversal };
}

/** Puts a character In a Bad Spot, out of whatever position they held. A traversal waits for them. */
export function enterBadSpot<C extends Pick<Character, 'position' | 'badSpot'>>(character: C): C {
  return { ...reads(character, { badSpot: 'flag' }), position: '', badSpot: true };
}

/** Sets out on a traversal of 1 to 3 dots. */
export function beginTraversal<C extends Pick<Character, 'traversal'>>(character: C, dots: number): C {
  return { ...reads(character, { traversal: 'number' }), traversal: whole(dots, 'dots', 1, 3) };
}
