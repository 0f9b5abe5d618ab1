import { lookUp, whole } from '../../../../core/checks.js';
import type { Content } from '../../../../core/content.js';
import type { State } from '../../../../core/sheets.js';
import type { Character, ImpulseDriveSheets, Ship } from '../../state.js';
import { isDead } from '../crew/harm.js';
import { checked, maybeFlag, neededCount } from '../input.js';
import { provided } from './systems.js';

type Game = Pick<State<ImpulseDriveSheets>, 'characters' | 'ships'>;

/** How many people are aboard, and how many of them are in cryo pods. */
export type Headcount = { readonly people: number; readonly asleep?: number };

const HEADCOUNT = { people: neededCount, asleep: { type: 'number', min: 0 }, habitable: maybeFlag } as const;

/** A character's ship: the one their sheet names, or else the first that is not the game master's. */
export function shipOf({ ships }: Game, character?: Character): string | undefined {
  if (character && Object.hasOwn(ships, character.aboard)) return character.aboard;
  return Object.keys(ships).find((id) => !ships[id]?.enemy);
}

/** The ids of the living characters on a ship. */
export function crewAboard(state: Game, ship: string): string[] {
  return Object.entries(state.characters)
    .filter(([, character]) => !character.ashore && !isDead(character) && shipOf(state, character) === ship)
    .map(([id]) => id);
}

/** Counts the characters and others on a ship, for `passDays`, `travel` and `planTrip`. */
export function headcount(state: Game, ship: string): Headcount {
  const { passengers, sleepers } = lookUp(state.ships, ship, 'ship');
  const crew = crewAboard(state, ship);
  const asleep = crew.filter((id) => state.characters[id]?.inCryo).length + Math.min(sleepers, passengers);
  return { people: crew.length + passengers, asleep };
}

/** The life support that a day uses: one for each person who is not in a working cryo pod. */
export function dailyLifeSupport(ship: Ship, aboard: Headcount, rules: Content): number {
  const { people, asleep } = checked(HEADCOUNT, aboard, 'aboard');
  return people - Math.min(whole(asleep, 'asleep', 0, people), provided(ship, 'pods', rules));
}
