import { lookUp } from '../../core/checks.js';
import { refuse } from '../../core/errors.js';
import type { Judged, Modifier } from '../../dice/faces.js';
import type { Frame, OpenRoll, RollChange } from '../pending.js';
import type { RollKind } from '../rules.js';
import type { RollSoFar } from '../turn.js';
import type { Run } from './run.js';
import type { Scope } from './scope.js';

/** The innermost frame whose roll has not settled. */
export function rollFrame({ frames }: Run): Frame | undefined {
  for (let index = frames.length; index--; ) if (frames[index]?.roll) return frames[index];
  return undefined;
}

export function rollOf(scope: Scope): OpenRoll {
  return scope.frame.roll as OpenRoll;
}

export function rollKind(scope: Scope): RollKind {
  return lookUp(scope.rules.rolls, rollOf(scope).using, 'roll');
}

/** Derives the outcome from the raw dice and every change, and one more if it is given. */
export function judge(scope: Scope, change?: RollChange): Judged {
  const roll = rollOf(scope);
  return rollKind(scope).judge(change ? { ...roll, changes: [...roll.changes, change] } : roll, scope);
}

export function rollSoFar(scope: Scope): RollSoFar {
  const { modifiers, stage } = rollOf(scope);
  const { move, actor } = scope.frame;
  const kind = rollKind(scope);
  const roll = { move, actor, keep: kind.keep?.(modifiers) ?? 'all', modifiers, sides: kind.sides(modifiers) };
  return stage === 'after' ? Object.assign(roll, judge(scope)) : roll;
}

/** The faces as reactions have left them. */
export function facesOf({ dice, changes }: Pick<OpenRoll, 'dice' | 'changes'>): readonly number[] {
  if (!changes.length) return dice;
  const faces = [...dice];
  for (const { die, face } of changes) if (die !== undefined && face !== undefined) faces[die] = face;
  return faces;
}

/** Records a change. Anyone who had passed may now think again. */
export function changeRoll(frame: Frame, change: Modifier | RollChange | { readonly stat: string }): void {
  const roll = frame.roll as OpenRoll;
  const onDice = 'die' in change || 'burn' in change;
  const beforeDice = 'stat' in change || 'advantage' in change || 'disadvantage' in change;
  if (roll.stage === 'after' ? beforeDice : onDice) {
    refuse(
      'wrong-moment',
      `This change to a roll must come ${onDice ? 'after' : 'before'} the dice. Set the reaction's \`when\`.`,
    );
  }
  roll.passed = [];
  if ('stat' in change) roll.stat = change.stat;
  else if (onDice) roll.changes = [...roll.changes, change];
  else {
    roll.extra = [...roll.extra, change];
    roll.modifiers = [...roll.modifiers, change];
  }
}
