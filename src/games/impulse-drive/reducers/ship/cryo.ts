import { type Content, PRINTED } from '../../../../core/content.js';
import { refuse } from '../../../../core/errors.js';
import type { Ship } from '../../state.js';
import type { Headcount } from './aboard.js';
import { changeSystem, provided, workingSystems } from './systems.js';

export function freePods(ship: Ship, { asleep = 0 }: Headcount, rules: Content): number {
  return Math.max(0, provided(ship, 'pods', rules) - asleep);
}

/** Sends a cryo pod away as an escape pod. The ship has one fewer. */
export function launchPod(ship: Ship, rules: Content = PRINTED): Ship {
  const bank = workingSystems(ship, rules).find(({ pods }) => pods);
  if (!bank?.pods) refuse('no-pod', `${ship.name} has no working cryo pod.`);
  return changeSystem(ship, bank, { pods: bank.pods - 1 });
}
