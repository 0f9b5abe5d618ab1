import { lookUp } from '../../core/checks.js';
import { refuse } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { RollChange } from '../../dice/changes.js';
import type { Judged, Modifier } from '../../dice/faces.js';
import { summaryOf } from '../memo.js';
import type { Frame, OpenRoll } from '../pending.js';
import type { RollKind } from '../rules.js';
import type { RollSoFar } from '../turn.js';
import type { Run } from './run.js';
import type { Scope } from './scope.js';
import { worded } from './templates.js';

const MODIFIER_KEYS = ['source', 'phrase', 'add', 'advantage', 'disadvantage', 'stat'];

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
  const { modifiers, stage, critical } = rollOf(scope);
  const { move, actor } = scope.frame;
  const kind = rollKind(scope);
  const roll = { move, actor, keep: kind.keep?.(modifiers) ?? 'all', modifiers, sides: kind.sides(modifiers) };
  return Object.assign(roll, critical && { critical }, stage === 'after' && judge(scope));
}

/** The roll as prompts and events show it, with its sources translated if a pack translates them. */
export function shownRoll(scope: Scope): RollSoFar {
  const { originals = {} } = scope.rules;
  const roll = rollSoFar(scope);
  if (!summaryOf(scope.rules).translated) return roll;
  const reworded = (source: string) => Object.keys(originals).find((text) => originals[text] === source) ?? source;
  const modifiers = roll.modifiers.map((modifier) => {
    const { text, ...words } = worded(scope.rules, modifier.phrase ?? reworded(modifier.source));
    return { ...modifier, source: text, ...words };
  });
  return { ...roll, modifiers };
}

/** Records a change. Anyone who had passed may now think again. */
export function changeRoll(scope: Scope, change: Modifier | RollChange | { readonly stat: string }): void {
  const roll = rollOf(scope);
  const onDice = Object.keys(change).some((key) => !MODIFIER_KEYS.includes(key));
  const beforeDice = 'stat' in change || 'advantage' in change || 'disadvantage' in change;
  if (roll.stage === 'after' ? beforeDice : onDice) {
    const when = onDice ? 'after' : 'before';
    refuse(
      'wrong-moment',
      phrase('This change to a roll must come {when} the dice. Set the reaction\'s "when".', { when }),
    );
  }
  if (roll.stage === 'after' && !roll.first) {
    const { dice, total, outcome } = judge(scope);
    roll.first = { dice, total, outcome };
  }
  roll.passed = [];
  if ('stat' in change) roll.stat = change.stat;
  else if (onDice) roll.changes = [...roll.changes, change];
  else {
    roll.extra = [...roll.extra, change];
    roll.modifiers = [...roll.modifiers, change];
  }
}
