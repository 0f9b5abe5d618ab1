import { type CommonMoves, defineRules } from '../../engine/define-rules.js';
import type { Rules } from '../../engine/rules.js';
import { roll2d6 } from '../../pbta/roll.js';
import { catalogs } from './catalogs.js';
import { settings } from './content.js';
import { fuelMax } from './ship/systems.js';
import { fields, type ImpulseDriveSheets, STATS } from './state.js';

/** Impulse Drive's sheets and moves, for types such as `State<ImpulseDrive>`. */
export interface ImpulseDrive extends ImpulseDriveSheets {
  readonly moves: CommonMoves;
}

/** The rules of Impulse Drive. */
export const impulseDrive: Rules<ImpulseDrive> = defineRules<ImpulseDrive>({
  id: 'impulse-drive',
  name: 'Impulse Drive',
  fields,
  stats: STATS,
  moves: [],
  catalogs,
  settings,
  rolls: { '2d6': roll2d6 },
  derived: { ship: { fuelMax } },
});
