import type { RecordOf, Shapes } from '../../core/fields.js';
import { byId } from '../../core/json.js';

export const APPROACHES = ['volatile', 'calculating', 'slick', 'stalwart', 'alien'] as const;
export const DISTANCES = ['neighbors', 'local', 'distant', 'remote', 'extreme'] as const;
/** `contact` is the first kilometre of Short range, which is as far as a tether reaches. */
export const SHIP_RANGES = ['contact', 'short', 'medium', 'long'] as const;

const number = (label: string) => ({ type: 'number', label, min: 0, optional: true }) as const;
const flag = (label: string) => ({ type: 'flag', label, optional: true }) as const;
const ids = (label: string, from: string) =>
  ({ type: 'list', label, of: { type: 'text', from }, optional: true }) as const;
const ability = { type: 'text', label: 'Ability it gives', from: 'abilities', optional: true } as const;

/** What a piece of gear is. A sheet may give these too, for gear of its own. */
export const gearTraits = {
  tags: { type: 'list', label: 'Tags', of: { type: 'text' }, optional: true },
  harm: { ...number('Harm, if a weapon'), max: 100 },
  armor: number('Armor'),
  shield: number('Shield'),
  uses: { ...number('Uses'), max: 6 },
} as const satisfies Shapes;

const gearFields = { ...gearTraits, rare: flag('Sold only at a well-stocked port'), ability } as const;

const archetypeFields = {
  gearSlots: { ...number('Gear slots'), max: 5 },
  signature: { type: 'text', label: 'Signature move', from: 'moves', optional: true },
  past: ids('Past moves', 'moves'),
  advanced: ids('Advanced moves', 'moves'),
  calamities: { type: 'list', label: 'Calamity list', of: { type: 'text' }, max: 9, optional: true },
} as const satisfies Shapes;

const systemFields = {
  cost: number('Cost'),
  sturdy: flag('Takes no damage'),
  cargo: number('Cargo slots'),
  hiddenCargo: number('Hidden cargo slots'),
  fuel: number('Fuel capacity'),
  scoop: number('Fuel gathered in a day'),
  shield: number('Layers of shielding'),
  medbay: flag('Gives treatment'),
  pods: flag('Is bought by the cryo pod'),
  ranges: { type: 'list', label: 'Ranges, if a weapon', of: { type: 'text', options: SHIP_RANGES }, optional: true },
  damage: { ...number('Damage'), max: 50 },
  penetrating: flag('Ignores shielding'),
  tether: flag('A hit tethers the target'),
  ability,
} as const satisfies Shapes;

const leg = (label: string) =>
  ({
    type: 'record',
    label,
    optional: true,
    fields: { days: { type: 'number', min: 0, max: 10_000 }, fuel: { type: 'number', min: 0 } },
  }) as const;

/** How a bad roll can stretch a trip. */
export const delayShapes = {
  timesDays: { type: 'number', label: 'days multiplied by', min: 1, max: 100, optional: true },
  timesFuel: { type: 'number', label: 'fuel multiplied by', min: 1, max: 100, optional: true },
  extraDays: { type: 'number', label: 'extra days', min: 0, max: 10_000, optional: true },
} as const satisfies Shapes;

const driveFields = {
  cost: number('Cost'),
  move: { type: 'text', label: 'The move it travels by', from: 'moves', optional: true },
  neighbors: leg('Neighbors'),
  local: leg('Local'),
  distant: leg('Distant'),
  remote: leg('Remote'),
  extreme: leg('Extreme'),
  worst: { type: 'record', label: 'At worst', fields: delayShapes, optional: true },
} as const satisfies Shapes;

type Entry<Fields> = RecordOf<Fields> & { readonly id: string; readonly name: string };

export interface Entries {
  readonly archetypes: Entry<typeof archetypeFields>;
  readonly gear: Entry<typeof gearFields>;
  readonly systems: Entry<typeof systemFields>;
  readonly drives: Entry<typeof driveFields>;
}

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

/** An FTL drive, from the days and fuel of each distance it can cover, nearest first. */
function ftl(name: string, cost: number, table: [days: number, fuel: number][]): Entries['drives'] {
  const id = name.toLowerCase();
  const legs = Object.fromEntries(table.map(([days, fuel], row) => [DISTANCES[row], { days, fuel }]));
  return { id, name: `${name} Drive`, cost, move: `${id}-drive`, ...legs };
}

// biome-ignore format: one drive's table to a line
const drives: Entries['drives'][] = [
  { id: 'impulse', name: 'Impulse Drive', cost: 0 },
  { ...ftl('Drillspace', 50_000, [[10, 2]]), worst: { extraDays: 1, timesFuel: 2 } },
  { ...ftl('Subspace', 150_000, [[3, 1], [6, 2], [12, 4]]), worst: { timesDays: 2, timesFuel: 2 } },
  ftl('Hyperspace', 200_000, [[2, 1], [4, 2], [8, 4], [12, 5]]),
  ftl('Warpspace', 100_000, [[1, 2], [2, 4], [3, 6], [5, 10], [10, 20]]),
];

export const catalogs = {
  archetypes: { label: 'Archetypes', fields: archetypeFields, entries: {} },
  gear: { label: 'Gear', fields: gearFields, entries: byId(gear) },
  systems: { label: 'Secondary systems', fields: systemFields, entries: byId(systems) },
  drives: { label: 'Drives', fields: driveFields, entries: byId(drives) },
};
