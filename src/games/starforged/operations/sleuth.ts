import type { RollKind } from '../../../engine/rules.js';
import { actionRoll } from '../../../ironsworn/rolls.js';

const action = actionRoll('replaces');

/** Three challenge dice, with the two to keep first: a pair if there is one, and otherwise the lowest. */
function bestFirst(faces: readonly number[]): number[] {
  const [low = 0, middle = 0, high = 0] = [...faces].sort((a, b) => a - b);
  return middle === high ? [middle, high, low] : [low, middle, high];
}

/** An action roll with three challenge dice. One is set aside, as the `spare`, as they fall, so a reroll is of the two that were kept. */
export const threeChallengeDice: RollKind = {
  ...action,
  sides: () => [6, 10, 10, 10],
  judge(roll, roller) {
    const [die = 0, ...challenge] = roll.dice;
    const [first = 0, second = 0, spare = 0] = bestFirst(challenge);
    return { ...action.judge({ ...roll, dice: [die, first, second] }, roller), sides: action.sides([]), spare };
  },
};
