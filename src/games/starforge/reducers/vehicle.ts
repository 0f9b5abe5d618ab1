import { whole } from '../../../core/checks.js';
import type { Vehicle } from '../state.js';
import { FULL } from './harm.js';

/** Lowers a vehicle's integrity, down to 0. Damage beyond that comes off its pilot's momentum, through `loseMomentum`. */
export function damageVehicle(vehicle: Vehicle, damage: number): Vehicle {
  return { ...vehicle, integrity: Math.max(0, vehicle.integrity - whole(damage, 'damage')) };
}

/** Raises integrity, up to 5. A battered or destroyed vehicle gains none. */
export function gainIntegrity(vehicle: Vehicle, amount: number): Vehicle {
  const integrity = Math.min(FULL, vehicle.integrity + whole(amount, 'amount'));
  return vehicle.battered || vehicle.destroyed ? vehicle : { ...vehicle, integrity };
}

/**
 * A Repair: it raises integrity, up to 5, and puts a crippled or failing vehicle back in action.
 * One that is battered, is destroyed or needs a part stays as it is.
 */
export function repairVehicle(vehicle: Vehicle, amount: number): Vehicle {
  if (!whole(amount, 'amount') || vehicle.battered || vehicle.destroyed || vehicle.needsPart) return vehicle;
  return { ...gainIntegrity(vehicle, amount), crippled: false, failing: false };
}
