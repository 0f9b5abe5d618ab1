import type { Hook } from '../../format/ability.js';
import { summaryOf } from '../memo.js';
import type { HookStep } from '../pending.js';
import { abilitiesOf, covers } from '../sheets/abilities.js';
import { GM } from '../sheets/sheets.js';
import { isTrue } from './expression.js';
import { abilitiesInPlay } from './modifiers.js';
import { branch } from './run.js';
import type { Scope } from './scope.js';

/** A step for each hook that waits on one of these moments of the move. */
export function hooksOn(scope: Scope, moments: readonly Hook['on'][]): HookStep[] {
  const { rules, move, actor, frame } = scope;
  const steps: HookStep[] = [];
  if (!summaryOf(rules).hooks) return steps;
  for (const holder of actor === GM ? (scope.get('everyone') as string[]) : [actor]) {
    for (const ability of actor === GM ? abilitiesOf(rules, scope.state, holder) : abilitiesInPlay(scope)) {
      for (const hook of ability.hooks ?? []) {
        // The game master's moves are nobody's own, so a hook must name them.
        if (moments.includes(hook.on) && covers(hook, rules, move, frame.vars.rolled, actor === GM)) {
          steps.push({ hook, source: ability.id, holder });
        }
      }
    }
  }
  return steps;
}

/** Runs a hook, if its condition holds now that its moment has come. */
export function runHook(scope: Scope, { hook, source, holder }: HookStep): void {
  if (!isTrue(holder === scope.actor ? scope : scope.as(holder), hook.if)) return;
  branch(scope.run, scope.move, source, holder, { ...scope.frame.vars }, hook.do);
}
