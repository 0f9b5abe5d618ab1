import type { State } from '../../../core/sheets.js';
import { newGame } from '../../../engine/sheets/new-game.js';
import { type Starscape, starscape } from '../rules.js';

/** Four crewmates (`ines`, `bram`, `suri` and `oko`), their ship `halcyon`, and a `raider` who has come aboard. */
export function sampleGame(): State<Starscape> {
  return newGame(starscape, {
    characters: {
      ines: { name: 'Ines', body: 0, brains: 1, courage: 2, heart: -1, savvy: 1 },
      bram: { name: 'Bram', body: 2, brains: -1, courage: 1, heart: 1, savvy: 0, marked: ['angry'] },
      suri: { name: 'Suri', body: -1, brains: 2, courage: 0, heart: 1, savvy: 1, marked: ['afraid'] },
      oko: { name: 'Oko', body: 1, brains: 0, courage: -1, heart: 2, savvy: 1 },
    },
    ships: { halcyon: { name: 'Halcyon' } },
    foes: { raider: { name: 'Raider' } },
  });
}
