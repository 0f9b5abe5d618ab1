import { own, type Values } from '../../core/json.js';
import { type Kind, type State, sheetIds } from '../../core/sheets.js';
import type { Ability, Applies } from '../../format/ability.js';
import { memo, summaryOf } from '../memo.js';
import type { AnyRules } from '../rules.js';
import { knownKind, sheetOf } from './sheets.js';

/** The abilities that a character or ship holds: those it lists, those that come with its gear, and the game's own. */
export function abilitiesOf(rules: AnyRules, state: State, id: string): readonly Ability[] {
  const kind = knownKind(state, id);
  return [...abilitiesOn(rules, kind, sheetOf(state, kind, id))];
}

/** Those of a sheet's abilities whose conditions hold: of all of them, or of those `among` some. */
export function activeAbilities(rules: AnyRules, state: State, id: string, among?: ReadonlySet<Ability>): Ability[] {
  const kind = knownKind(state, id);
  return abilitiesOn(rules, kind, sheetOf(state, kind, id)).filter(
    (ability) => among?.has(ability) !== false && isActive(rules, state, id, ability),
  );
}

/** The `remote` abilities that serve a character, from every ship that they may command but the one `inPlay`. */
export function remoteAbilities(
  rules: AnyRules,
  state: State,
  character: string,
  inPlay?: string,
  among?: ReadonlySet<Ability>,
): Ability[] {
  if (!summaryOf(rules).remote || !own(state.characters, character)) return [];
  return sheetIds(state.ships)
    .filter((ship) => ship !== inPlay && rules.commands?.(state, character, ship) !== false)
    .flatMap((ship) => activeAbilities(rules, state, ship, among).filter(({ remote }) => remote));
}

export function isActive(rules: AnyRules, state: State, id: string, ability: Ability): boolean {
  return ability.if === undefined || rules.meets?.(rules, state, id, ability.if) === true;
}

/** Whether this character's player applies the ability by hand. */
export function isMuted({ characters }: State, character: string, { id, optional }: Ability): boolean {
  return !!optional && !!(own(characters, character)?.muted as readonly string[] | undefined)?.includes(id);
}

/** Every ability that a sheet holds. One from a pack that is no longer loaded is passed over. */
export function abilitiesOn(rules: AnyRules, kind: Kind, sheet: Values): readonly Ability[] {
  // A session's sheets are frozen, and most outlast many moves. Any other may be changed in place by its host.
  const known = Object.isFrozen(sheet) ? abilitiesBySheet(rules) : undefined;
  const found = known?.get(sheet);
  if (found) return found;
  const abilities = kind === 'character' ? [...summaryOf(rules).everyone] : [];
  const listed = (sheet.abilities ?? []) as readonly string[];
  const held = rules.holds?.[kind]?.(sheet, rules) ?? [];
  for (const id of listed.length + held.length ? new Set([...listed, ...held]) : []) {
    const ability = own(rules.abilities, id);
    if (ability) abilities.push(ability);
  }
  known?.set(sheet, abilities);
  return abilities;
}

const abilitiesBySheet = memo((_rules: AnyRules) => new WeakMap<Values, readonly Ability[]>());

/** Whether something limited to certain moves or stats covers this move, rolled with this stat. */
export function covers({ moves, stats }: Applies, rules: AnyRules, move: string, stat: unknown, bare = false): boolean {
  if (stats && !stats.includes(stat as string)) return false;
  if (!moves) return !bare;
  return moves.includes(move) || (own(rules.moves, move)?.tags?.some((tag) => moves.includes(tag)) ?? false);
}
