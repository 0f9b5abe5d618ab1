import type { PrintedCatalog } from '../../../../core/content.js';
import { byId } from '../../../../core/json.js';
import type { Entries } from './shapes.js';

const gear: Entries['gear'][] = [
  { id: 'bladed-weapon', name: 'Bladed Weapon', tags: ['hand', 'silent'], harm: 2 },
  { id: 'pistol', name: 'Pistol', tags: ['hand', 'close', 'reach', 'near'], harm: 1 },
  { id: 'assault-rifle', name: 'Assault Rifle', tags: ['reach', 'near', 'full-auto'], harm: 2 },
  { id: 'shotgun', name: 'Shotgun', tags: ['close', 'messy'], harm: 3 },
  { id: 'sniper-rifle', name: 'Sniper Rifle', tags: ['far', 'ap'], harm: 3 },
  { id: 'grenades', name: 'Grenades', tags: ['near', 'area', 'messy', 'forceful'], harm: 4, uses: 2 },
  { id: 'vacsuit', name: 'Vacsuit', tags: ['clumsy'], uses: 6 },
  { id: 'scanner', name: 'Scanner' },
  { id: 'tactical-cloak', name: 'Tactical Cloak' },
  { id: 'remote-drone', name: 'Remote Drone' },
  { id: 'thermal-clips', name: 'Thermal Clips', uses: 3 },
  { id: 'tactical-pack', name: 'Tactical Pack', uses: 3 },
  { id: 'hack-pack', name: 'Hack Pack', uses: 3 },
  { id: 'repair-kit', name: 'Repair Kit', uses: 3 },
  { id: 'medkit', name: 'Medkit', tags: ['medkit'], uses: 3 },
  { id: 'tactical-armor', name: 'Tactical Armor', armor: 1 },
  { id: 'heavy-armor', name: 'Heavy Armor', tags: ['clumsy'], armor: 2 },
  { id: 'basic-shields', name: 'Basic Shields', tags: ['discharge', 'recharge'], shield: 1 },
  { id: 'advanced-shields', name: 'Advanced Shields', tags: ['discharge', 'recharge'], shield: 2 },
];

export const GEAR: PrintedCatalog<Entries['gear']> = { id: 'gear', noun: 'gear', entries: byId(gear) };
