import type { RollKind } from '../../../engine/rules.js';
import { actionRoll } from '../../../ironsworn/rolls.js';

const action = actionRoll('replaces');

/** Two of three challenge dice: a pair if there is one, and otherwise the lowest. */
function keepTwo(faces: readonly number[]): number[] {
  const [low = 0, middle = 0, high = 0] = [...faces].sort((a, b) => a - b);
  return middle === high ? [middle, high] : [low, middle];
}

/** An action roll with three challenge dice. One is set aside as they fall, so a reroll is of the two that were kept. */
export const threeChallengeDice: RollKind = {
  ...action,
  sides: () => [6, 10, 10, 10],
  judge(roll, roller) {
    const [die = 0, ...challenge] = roll.dice;
    return { ...action.judge({ ...roll, dice: [die, ...keepTwo(challenge)] }, roller), sides: action.sides([]) };
  },
};
