import type { Modifier } from './faces.js';

/** What was done to dice that had fallen, such as giving the die at index `die` a new `face`. The judge applies it. */
export type RollChange = Pick<Modifier, 'source' | 'phrase'> & {
  readonly die?: number;
  readonly face?: number;
  /** For `judgeAction`: the momentum that was burned. */
  readonly burn?: number;
};

/** The faces as changes have left them. */
export function facesOf({
  dice,
  changes,
}: {
  dice: readonly number[];
  changes: readonly RollChange[];
}): readonly number[] {
  if (!changes.length) return dice;
  const faces = [...dice];
  for (const { die, face } of changes) if (die !== undefined && face !== undefined) faces[die] = face;
  return faces;
}
