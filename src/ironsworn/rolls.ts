import { clamp } from '../core/checks.js';
import { judgeAction, judgeProgress } from '../dice/action.js';
import { sumOf } from '../dice/faces.js';
import type { RollKind } from '../engine/rules.js';
import { facesOf } from '../dice/changes.js';
import type { StarforgeSheets } from '../games/starforge/state.js';

export const rolls: Readonly<Record<string, RollKind<StarforgeSheets>>> = {
  action: {
    sides: () => [6, 10, 10],
    judge(roll, roller) {
      const burned = roll.changes.find((change) => change.burn !== undefined)?.burn;
      const momentum = burned ?? roller.character().momentum;
      return judgeAction(facesOf(roll), roll.modifiers, { momentum, burn: burned !== undefined });
    },
  },
  progress: {
    bare: true,
    sides: () => [10, 10],
    judge: (roll) => ({
      ...judgeProgress(facesOf(roll), clamp(sumOf(roll.modifiers), 0, 10)),
      modifiers: roll.modifiers,
    }),
  },
};
