import type { Judged } from '../../../dice/faces.js';

/** The index of the die that an Assist replaces: the lower of the two that count. A dropped die stays dropped. */
export function assistedDie({ dice, kept }: Pick<Judged, 'dice' | 'kept'>): number {
  return kept.reduce((lowest, index) => ((dice[index] as number) < (dice[lowest] as number) ? index : lowest));
}
