import type { PrintedCatalog } from '../../../../core/content.js';
import { byId } from '../../../../core/json.js';
import type { Entries } from './shapes.js';

const systems: Entries['systems'][] = [
  { id: 'expanded-cargo-bay', name: 'Expanded Cargo Bay', cost: 50_000, sturdy: true, cargo: 2 },
  { id: 'hidden-compartments', name: 'Hidden Compartments', cost: 60_000, sturdy: true, hiddenCargo: 1 },
  { id: 'fuel-reserves', name: 'Fuel Reserves', cost: 10_000, sturdy: true, fuel: 10 },
  { id: 'medbay', name: 'Medbay', cost: 120_000, medbay: true },
  { id: 'ram-scoop', name: 'Ram Scoop', cost: 50_000, scoop: 1 },
  { id: 'tether', name: 'Tether', cost: 60_000, ranges: ['contact'], tether: true },
  { id: 'cryo-pods', name: 'Cryo Pods', cost: 10_000, pods: true },
  { id: 'reinforced-systems', name: 'Reinforced Systems', cost: 10_000, ability: 'reinforced-systems' },
  { id: 'ship-shielding', name: 'Ship Shielding', cost: 60_000, sturdy: true, shield: 1 },
  { id: 'missiles', name: 'Missiles', cost: 70_000, ranges: ['short', 'medium'], damage: 2 },
  { id: 'flak-mines', name: 'Flak Mines', cost: 100_000, ranges: ['short'], damage: 3 },
  { id: 'plasma-cannon', name: 'Plasma Cannon', cost: 100_000, ranges: ['medium'], damage: 3 },
  { id: 'lasers', name: 'Lasers', cost: 60_000, ranges: ['short', 'medium', 'long'], damage: 1 },
  { id: 'railgun', name: 'Railgun', cost: 150_000, ranges: ['long'], damage: 4, penetrating: true },
];

export const SYSTEMS: PrintedCatalog<Entries['systems']> = { id: 'systems', noun: 'system', entries: byId(systems) };
