import { own } from '../../core/json.js';
import { parameterAmendments } from './amendments.js';
import { hooksOn } from './hooks.js';
import { couldReplace } from './offers.js';
import type { Scope } from './scope.js';

/** Puts what abilities add to a move around its own steps: amendments to its parameters, offers to replace it, and hooks on its start and end. */
export function joinAbilities(scope: Scope): void {
  const { run, frame } = scope;
  const caller = run.frames.at(-2)?.actor ?? frame.actor;
  frame.steps = [
    ...parameterAmendments(scope, caller),
    ...(couldReplace(scope) ? [{ 'offer-instead': true } as const] : []),
    ...hooksOn(scope, ['start']),
    ...frame.steps,
    ...hooksOn(scope, ['end']),
  ];
}

/** Someone ashore may yet have to pick the move's ship, so its abilities are not known until the parameters are. */
export function waitsForShip({ rules, move }: Scope): boolean {
  return !!rules.aboard && !!own(rules.moves, move)?.params?.ship;
}
