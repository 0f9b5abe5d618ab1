import { whole } from '../../core/checks.js';
import { FULL } from './harm.js';
import type { Vehicle } from './state.js';

/** Lowers a vehicle's integrity, down to 0. Damage beyond that comes off its pilot's momentum, through `loseMomentum`. */
export function damageVehicle(vehicle: Vehicle, damage: number): Vehicle {
  return { ...vehicle, integrity: Math.max(0, vehicle.integrity - whole(damage, 'damage')) };
}

/** Raises integrity, up to 5, which puts a crippled or failing vehicle back in action. A battered or destroyed one gains none. */
export function repairVehicle(vehicle: Vehicle, amount: number): Vehicle {
  if (!whole(amount, 'amount') || vehicle.battered || vehicle.destroyed) return vehicle;
  return { ...vehicle, integrity: Math.min(FULL, vehicle.integrity + amount), crippled: false, failing: false };
}
