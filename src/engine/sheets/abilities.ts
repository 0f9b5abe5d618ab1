import { own } from '../../core/json.js';
import { type State, sheetIds } from '../../core/sheets.js';
import type { Ability } from '../../format/ability.js';
import type { AnyRules } from '../rules.js';
import { summaryOf } from '../summary.js';
import { type Holdings, holdingsOf } from './holdings.js';
import { knownKind, sheetOf } from './sheets.js';

/** The abilities that a character or ship holds: those it lists, those that come with its gear, and the game's own. */
export function abilitiesOf(rules: AnyRules, state: State, id: string): readonly Ability[] {
  return [...heldBy(rules, state, id).abilities];
}

export function heldBy(rules: AnyRules, state: State, id: string): Holdings {
  const kind = knownKind(state, id);
  return holdingsOf(rules, kind, sheetOf(state, kind, id));
}

/** The ships whose `remote` abilities serve a character: every one that they may command but the one `inPlay`. */
export function remoteShips(rules: AnyRules, state: State, character: string, inPlay?: string): string[] {
  if (!summaryOf(rules).remote || !own(state.characters, character)) return [];
  return sheetIds(state.ships).filter((ship) => ship !== inPlay && rules.commands?.(state, character, ship) !== false);
}

/** Whether an ability that serves a character passes a test: one of their own, their ship's, or a remote one. */
export function isServedBy(
  rules: AnyRules,
  state: State,
  character: string,
  ship: string | undefined,
  test: (ability: Ability) => boolean,
): boolean {
  const isOn = (id: string, isRemote: boolean) =>
    heldBy(rules, state, id).abilities.some(
      (ability) => test(ability) && (!isRemote || ability.remote) && isActive(rules, state, id, ability),
    );
  return (
    isOn(character, false) ||
    (ship !== undefined && isOn(ship, false)) ||
    remoteShips(rules, state, character, ship).some((id) => isOn(id, true))
  );
}

export function isActive(rules: AnyRules, state: State, id: string, ability: Ability): boolean {
  return ability.if === undefined || rules.meets?.(rules, state, id, ability.if) === true;
}

/** Whether this character's player applies the ability by hand. */
export function isMuted({ characters }: State, character: string, { id, optional }: Ability): boolean {
  return !!optional && !!(own(characters, character)?.muted as readonly string[] | undefined)?.includes(id);
}
