import type { Template } from '../../../../core/phrase.js';
import { approach, momentum } from '../../moves/define.js';
import { machineOperations, machineQueries } from '../../operations/machines.js';
import { cardWith } from './card.js';
import { fallsShort, rerollAny } from './shapes.js';

// What vehicles and modules have in common. In their rules `$actor` is the character, and `$ship` the vehicle.

/** Defines a vehicle or a module. */
export const machine = cardWith(machineOperations, machineQueries);

export type MachineAbility = Parameters<typeof machine>[0]['abilities'][number];

export const TRAVEL = ['undertake-an-expedition', 'set-a-course'];

/** The parameter `stat` of a move that powers up a module. */
export const powering = approach({ integrity: 'Trust the vehicle (+integrity)', wits: 'Tune it yourself (+wits)' });

/** An offer to roll +integrity, with +1 momentum on a hit. */
export const withIntegrity = (label: Template, ...moves: string[]) => ({
  label,
  moves,
  stat: 'integrity' as const,
  hit: momentum(1),
});

/** An offer that lets any dice be rerolled. */
export const withReroll = (id: string, label: Template, ...moves: string[]) => ({
  label,
  ...(moves.length > 0 && { moves }),
  reactions: [rerollAny(`${id}-reroll`, 'Reroll any dice')],
});

/** A reaction that rerolls one challenge die of an action roll. */
export const rerollChallengeDie = (id: string, label: Template) =>
  ({ id, label, when: 'after', if: fallsShort, do: { 'reroll-any': [2, 3], with: { most: 1 } } }) as const;
