import type { State } from '../../../core/sheets.js';
import { newGame } from '../../../engine/sheets/new-game.js';
import { type FallenCities, fallenCities } from '../rules.js';

/**
 * A team of three, ready to play: `mara`, 1 XP short of an advancement; `okoro`, a veteran with one to spend; and
 * `ilse`, who has Rift powers. They face a `drone` and a `skitter` of one swarm, and a major foe, the `warden`.
 * The playbook moves' names are placeholders, since the chapter prints no playbook.
 */
export function sampleGame(): State<FallenCities> {
  return newGame(fallenCities, {
    characters: {
      mara: {
        name: 'Mara',
        alert: 1,
        mind: 1,
        body: -1,
        resolve: 1,
        xp: 4,
        highlights: ['mind', 'body'],
        playbook: 'Technician',
        playbookMoves: ['Reboot', 'Repair'],
        hx: { okoro: 3, ilse: 1 },
        x: 2,
        y: 3,
      },
      okoro: {
        name: 'Okoro',
        alert: 2,
        calm: 1,
        mind: -1,
        body: 1,
        advancements: 1,
        highlights: ['calm', 'presence'],
        playbook: 'Soldier',
        playbookMoves: ['Dig In', 'Covering Fire', 'Point Guard', 'Field Strip', 'Last Out'],
        abilities: ['form-a-squad', 'headshot'],
        hx: { mara: 2, ilse: 1 },
        armour: 1,
        x: 3,
        y: 3,
      },
      ilse: {
        name: 'Ilse',
        calm: -1,
        mind: 1,
        resolve: 1,
        presence: 2,
        highlights: ['alert', 'resolve'],
        playbook: 'Scout',
        abilities: ['blink', 'the-undiscovered-country'],
        hx: { mara: 1, okoro: -1 },
        rift: 19,
        x: 3,
        y: 4,
      },
    },
    foes: {
      drone: { name: 'Drone', group: 'Swarm' },
      skitter: { name: 'Skitter', toughness: 2, group: 'Swarm' },
      warden: { name: 'Warden', toughness: 8, armour: 1 },
    },
    crew: { name: 'The Team', gridWidth: 12, gridHeight: 12 },
  });
}
