import { whole } from '../../../core/checks.js';
import { reads } from '../../../core/reads.js';
import { lowerMeter, raiseMeter } from '../../../ironsworn/meters.js';

type Supplied = { readonly supply: number; readonly unprepared: boolean };
type Hull = { readonly integrity: number; readonly integrityMax: number; readonly battered: boolean };

/** Raises supply, up to 5. An unprepared crew gains none. */
export function gainSupply<C extends Supplied>(crew: C, amount: number): C {
  return raiseMeter(crew, 'supply', amount, 'unprepared');
}

/** Lowers supply. A loss that leaves none makes the crew unprepared. */
export function loseSupply<C extends Supplied>(crew: C, amount: number): C {
  const lowered = lowerMeter(reads(crew, { unprepared: 'flag' }), 'supply', amount);
  return amount && !lowered.supply ? { ...lowered, unprepared: true } : lowered;
}

/** Raises integrity, up to the vehicle's maximum. A battered vehicle gains none. */
export function gainIntegrity<V extends Hull>(vehicle: V, amount: number): V {
  return raiseMeter(vehicle, 'integrity', amount, 'battered', reads(vehicle, { integrityMax: 'number' }).integrityMax);
}

/** Lowers integrity, down to 0. */
export function damageVehicle<V extends Pick<Hull, 'integrity'>>(vehicle: V, damage: number): V {
  return lowerMeter(vehicle, 'integrity', whole(damage, 'damage'));
}
