import type { State } from '../../../core/sheets.js';
import { newGame } from '../../../engine/sheets/new-game.js';
import { type Starforge, starforge } from '../rules.js';

const kira = {
  name: 'Kira',
  edge: 3,
  heart: 1,
  iron: 2,
  shadow: 1,
  wits: 2,
  weapons: [{ name: 'Pistol' }, { name: 'Cutting torch', close: true }],
  vows: [{ name: 'Bring back the stolen reliquary', rank: 'dangerous' }],
} as const;

/** Two travellers, `kira` and `tomas`, and their ship, ready to play. */
export function sampleGame(): State<Starforge> {
  const tomas = { name: 'Tomas', edge: 1, heart: 3, iron: 1, shadow: 2, wits: 2, weapons: [{ name: 'Rifle' }] };
  return newGame(starforge, { characters: { kira, tomas }, ships: { kestrel: { name: 'Kestrel' } } });
}

/**
 * Encounter at Rockstorm: `kira`, far from her ship and sworn to recover a reliquary, is ambushed among
 * cluttered rocks by `cultists`, a formidable pack. Her first move is `enter-the-fray`.
 */
export function rockstorm(): State<Starforge> {
  return newGame(starforge, {
    characters: { kira },
    foes: { cultists: { name: 'Cultists', rank: 'formidable' } },
    crew: { cover: 'cluttered' },
  });
}
