import { oneOf, whole } from '../../../../core/checks.js';
import { type Content, entryOf, PRINTED } from '../../../../core/content.js';
import { refuse } from '../../../../core/errors.js';
import { DRIVES } from '../../content/catalogs/drives.js';
import { SYSTEMS } from '../../content/catalogs/systems.js';
import type { Ship } from '../../state.js';
import { checked, maybeFlag } from '../input.js';
import { byKey } from '../lists.js';
import { freeSlots } from './cargo.js';
import { spend } from './money.js';
import { changeSystem, discardWrecks, isPrimary, systemsOf } from './systems.js';

export const PAYMENTS = ['capital', 'debt'] as const;

/** Whether a purchase comes out of capital, or goes on the debt. */
export type Payment = (typeof PAYMENTS)[number];

/** A secondary system to buy. It is paid from capital unless `pay` says otherwise. */
export type SystemOrder = {
  readonly id: string;
  /** For a weapon: twice the cost, and twice the damage. */
  readonly twinLinked?: boolean;
  /** For cryo pods: how many. */
  readonly pods?: number;
  readonly pay?: Payment;
};

const ORDER = {
  id: { type: 'text', required: true },
  twinLinked: maybeFlag,
  pods: { type: 'number', min: 1, default: 1 },
  pay: { type: 'text', options: PAYMENTS },
} as const;

const MAX_HARDPOINTS = 6;
const HARDPOINT_COST = 200_000;

function charge(ship: Ship, cost: number, pay: Payment): Ship {
  return oneOf(pay, PAYMENTS, 'payment') === 'debt'
    ? { ...ship, debt: whole(ship.debt + cost, 'debt') }
    : spend(ship, cost);
}

/** Buys one more hardpoint, up to six. */
export function addHardpoint(ship: Ship, pay: Payment = 'capital'): Ship {
  if (ship.hardpoints >= MAX_HARDPOINTS) refuse('no-hardpoint', `No ship has more than ${MAX_HARDPOINTS} hardpoints.`);
  return { ...charge(ship, HARDPOINT_COST, pay), hardpoints: ship.hardpoints + 1 };
}

/** Fits a drive in place of the old one, and adds its cost to the debt. */
export function installDrive(ship: Ship, driveType: string, rules: Content = PRINTED): Ship {
  const { name, cost = 0 } = entryOf(rules, DRIVES, driveType);
  if (ship.driveType === driveType) refuse('duplicate', `${ship.name} already has the ${name}.`);
  if (ship.condition.drive === 'destroyed')
    refuse('destroyed', `${ship.name}'s Drive is destroyed, and past refitting.`);
  return { ...charge(ship, cost, 'debt'), driveType };
}

/** Buys a secondary system and fits it to a free hardpoint. Further cryo pods join those already fitted. */
export function installSystem(ship: Ship, order: string | SystemOrder, rules: Content = PRINTED): Ship {
  const { id, twinLinked, pods, pay } = checked(ORDER, typeof order === 'string' ? { id: order } : order, 'order');
  const entry = entryOf(rules, SYSTEMS, id);
  if (twinLinked && !entry.damage)
    refuse('not-a-weapon', `${entry.name} deals no damage, so it cannot be twin-linked.`);
  whole(pods, 'pods', 1, entry.pods ? 1000 : 1);
  const bank = entry.pods && systemsOf(ship, rules).find((system) => system.id === id && system.status !== 'destroyed');
  if (!bank && ship.systems.filter(({ status }) => status !== 'destroyed').length >= ship.hardpoints) {
    refuse('no-hardpoint', `All ${ship.hardpoints} hardpoints are taken. Buy another, or remove a system.`);
  }
  const paid = charge(ship, (entry.cost ?? 0) * pods * (twinLinked ? 2 : 1), pay);
  if (bank) return changeSystem(paid, bank, { pods: (bank.pods ?? 0) + pods });
  const fitted = {
    id,
    status: 'working',
    ...(twinLinked && { twinLinked: true }),
    ...(entry.pods && { pods }),
  } as const;
  return { ...paid, systems: [...paid.systems, fitted] };
}

/** Strips out a secondary system, for no refund, and frees its hardpoint. Fuel that no longer fits is lost. */
export function removeSystem(ship: Ship, key: string, rules: Content = PRINTED): Ship {
  const system = byKey(systemsOf(ship, rules), key, 'system');
  if (isPrimary(system)) refuse('primary-system', `${system.name} is part of the ship, and cannot be removed.`);
  const stripped = discardWrecks(changeSystem(ship, system, { status: 'destroyed' }), rules);
  const holdsCargo = (hidden: boolean) =>
    freeSlots(stripped, hidden, rules) < Math.min(0, freeSlots(ship, hidden, rules));
  if (holdsCargo(false) || holdsCargo(true)) refuse('hold-full', `${system.name} has cargo in it. Unload that first.`);
  return stripped;
}
