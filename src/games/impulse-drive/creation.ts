import { oneOf, whole } from '../../core/checks.js';
import { conformRecord } from '../../core/conform.js';
import { refuse } from '../../core/errors.js';
import type { Fields } from '../../core/fields.js';
import { APPROACHES } from './catalogs.js';
import { type Content, entryOf, PRINTED } from './content.js';
import type { Approach } from './crew/advances.js';
import { learnMove } from './crew/archetype-moves.js';
import { type Bond, gainFoible, writeBond } from './crew/foibles.js';
import { addGear, type Gear } from './crew/gear.js';
import { addHardpoint, installDrive, installSystem, type SystemOrder } from './ship/outfitting.js';
import { fuelMax } from './ship/systems.js';
import { type Character, fields, type Ship } from './state.js';

/** What a player decides about a new character. */
export interface CharacterPlan
  extends Readonly<Record<Approach, number>>,
    Partial<Pick<Character, 'pronoun' | 'description' | 'archetype' | 'calamities' | 'possessions'>> {
  readonly name: string;
  /** One from the character's past, and one more. */
  readonly foibles: readonly string[];
  /** At least one, unless the character is `alone`, with no crew to bond with yet. */
  readonly bonds?: readonly Bond[];
  readonly alone?: boolean;
  /** The id of one of the archetype's past moves. */
  readonly past?: string;
  readonly gear?: readonly (string | Partial<Gear>)[];
}

/** What a crew decides about a new ship. The drive, the systems and any further hardpoints go on its debt. */
export interface ShipPlan
  extends Pick<Ship, 'name' | 'helm' | 'tactical' | 'engineering'>,
    Partial<Pick<Ship, 'look' | 'enemy' | 'driveType' | 'hardpoints'>> {
  /** How many crew members there are. */
  readonly crew: number;
  readonly systems?: readonly (string | Omit<SystemOrder, 'pay'>)[];
}

export const SHIP_ARRAYS = ['0, 1, 1', '0, 0, 2', '-1, 1, 2', '-1, 0, 3'];

/**
 * Makes a character's sheet, and refuses one that the rules do not allow.
 *
 * @example
 * ```ts
 * import { createCharacter } from 'starmoves/impulse-drive';
 *
 * const oru = createCharacter({
 *   name: 'Oru',
 *   volatile: -1, calculating: 2, slick: 0, stalwart: 1, alien: 0,
 *   foibles: ['Deserted a navy', 'Cannot leave a machine alone'],
 *   bonds: [{ with: 'vesna', text: 'She knows my old name' }],
 *   gear: ['pistol', 'repair-kit'],
 * });
 * ```
 */
export function createCharacter(plan: CharacterPlan, rules: Content = PRINTED): Character {
  const { foibles, bonds = [], alone, past, gear = [], ...rest } = plan;
  const archetype = plan.archetype ? entryOf(rules, 'archetypes', plan.archetype) : undefined;
  const { gearSlots, calamities, signature, past: pastMoves = [] } = archetype ?? {};
  let character = sheetOf(fields.character, { gearSlots, calamities, ...rest }) as Character;
  if (ascending(APPROACHES.map((approach) => character[approach])) !== '-1, 0, 0, 1, 2') {
    refuse('bad-array', 'The Approaches must be 2, 1, 0, 0 and -1, in any order.');
  }
  if (!Array.isArray(foibles) || foibles.length !== 2) refuse('wrong-count', 'Write two foibles.', ['foibles']);
  if (!bonds.length && !alone) refuse('wrong-count', 'Write a bond with at least one crew member.', ['bonds']);
  if (signature) character = learnMove(character, { slot: 'signature', id: signature });
  if (past || pastMoves.length) {
    character = learnMove(character, { slot: 'past', id: oneOf(past, pastMoves, 'move', ['past']) });
  }
  character = bonds.reduce(writeBond, foibles.reduce<Character>(gainFoible, character));
  return gear.reduce<Character>((sheet, item) => addGear(sheet, item, rules), character);
}

/**
 * Makes a ship's sheet, fuelled and with the crew's starting capital and life support. Refuses one that the rules do not allow.
 *
 * @example
 * ```ts
 * import { buildShip } from 'starmoves/impulse-drive';
 *
 * const ship = buildShip({
 *   name: 'Long Odds',
 *   helm: 2, tactical: 1, engineering: -1, crew: 3,
 *   driveType: 'subspace',
 *   systems: ['medbay', { id: 'lasers', twinLinked: true }],
 * });
 * ship.debt; // 10,390,000
 * ```
 */
export function buildShip(plan: ShipPlan, rules: Content = PRINTED): Ship {
  const { crew, driveType = 'impulse', hardpoints = 3, systems = [], ...rest } = plan;
  whole(crew, 'crew', 1, 1000);
  let ship = sheetOf(fields.ship, { ...rest, capital: 5000 * crew, lifeSupport: 10 * crew }) as Ship;
  if (!SHIP_ARRAYS.includes(ascending([ship.helm, ship.tactical, ship.engineering]))) {
    refuse('bad-array', `Helm, Tactical and Engineering must be, in any order, one of: ${SHIP_ARRAYS.join(' | ')}.`);
  }
  if (driveType !== ship.driveType) ship = installDrive(ship, driveType, rules);
  while (ship.hardpoints < whole(hardpoints, 'hardpoints', 3)) ship = addHardpoint(ship, 'debt');
  for (const order of systems) {
    ship = installSystem(ship, { ...(typeof order === 'string' ? { id: order } : order), pay: 'debt' }, rules);
  }
  return { ...ship, fuel: fuelMax(ship, rules) };
}

function sheetOf(described: Fields, given: object): unknown {
  return conformRecord(
    Object.fromEntries(Object.entries(described).filter(([, { readOnly }]) => !readOnly)),
    given,
    [],
  );
}

export function ascending(scores: number[]): string {
  return scores.sort((a, b) => a - b).join(', ');
}
