import type { State } from '../../../core/sheets.js';
import { newGame } from '../../../engine/sheets/new-game.js';
import { createCharacter } from '../reducers/crew/creation.js';
import { buildShip } from '../reducers/ship/creation.js';
import { type ImpulseDrive, impulseDrive } from '../rules.js';

/** A crew of three, `vesna`, `oru` and `bram`, aboard their new ship `magpie`, ready to play. */
export function sampleGame(): State<ImpulseDrive> {
  const vesna = createCharacter({
    name: 'Vesna',
    ...{ volatile: 1, calculating: 0, slick: 2, stalwart: 0, alien: -1 },
    foibles: ['Wanted in three ports', 'Never turns down a bet'],
    bonds: [{ with: 'bram', text: 'He pulled me out of a wreck' }],
    gear: ['pistol', 'basic-shields'],
  });
  const oru = createCharacter({
    name: 'Oru',
    ...{ volatile: -1, calculating: 2, slick: 0, stalwart: 0, alien: 1 },
    foibles: ['Deserted a navy', 'Cannot leave a machine alone'],
    bonds: [{ with: 'vesna', text: 'She knows my old name' }],
    gear: ['sniper-rifle', 'medkit'],
  });
  const bram = createCharacter({
    name: 'Bram',
    ...{ volatile: 2, calculating: -1, slick: 0, stalwart: 1, alien: 0 },
    foibles: ['Lost a squad', 'Takes every slight to heart'],
    bonds: [{ with: 'oru', text: 'I do not trust what I cannot follow' }],
    gear: ['assault-rifle', 'tactical-armor'],
  });
  const magpie = buildShip({
    name: 'Magpie',
    ...{ helm: 1, tactical: 1, engineering: 0, crew: 3 },
    driveType: 'hyperspace',
    systems: ['missiles', 'ship-shielding', 'medbay'],
  });
  return newGame(impulseDrive, { characters: { vesna, oru, bram }, ships: { magpie } });
}
