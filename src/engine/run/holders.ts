import { own } from '../../core/json.js';
import { sheetIds } from '../../core/sheets.js';
import type { Ability, Hook } from '../../format/ability.js';
import { type HeldOffer, memo, memoOfText, summaryOf } from '../memo.js';
import type { AnyRules } from '../rules.js';
import { activeAbilities, covers, isMuted, remoteAbilities } from '../sheets/abilities.js';
import { GM } from '../sheets/sheets.js';
import type { Scope } from './scope.js';

/** The sheets that have a say in a move: the actor's, and the ship's if the move is made with one. */
export function partiesTo(scope: Scope): string[] {
  const parties = scope.actor === GM ? [] : [scope.actor];
  const ship = shipInPlay(scope);
  if (ship) parties.push(ship);
  return parties;
}

function shipInPlay({ frame, rules, state, actor }: Scope): string | undefined {
  const character = rules.aboard && own(state.characters, actor);
  const named = own(rules.moves, frame.move)?.params?.ship && frame.vars.ship;
  const ship = named || (character && rules.aboard?.(character));
  return typeof ship === 'string' && own(state.ships, ship) ? ship : undefined;
}

/** For each move, the abilities with a part that could touch it. A full hand of cards has dozens that cannot. */
const touching = memo((rules: AnyRules) =>
  memoOfText((move) => {
    const touches = ({ modifiers, offers, reactions, hooks, amends }: Ability) =>
      [modifiers, offers, reactions, hooks, amends].some((parts) =>
        parts?.some(({ moves }) => covers({ moves }, rules, move, undefined)),
      );
    return new Set(Object.values(rules.abilities).filter(touches));
  }),
);

/** The abilities that bear on the actor's move. */
export function abilitiesInPlay(scope: Scope): readonly Ability[] {
  const { run, rules, state, actor, move } = scope;
  const ship = shipInPlay(scope);
  const known = run.inPlay;
  if (known?.state === state && known.actor === actor && known.ship === ship && known.move === move)
    return known.abilities;
  const abilities = abilitiesAtHand(scope, touching(rules)(move));
  run.inPlay = { state, actor, ship, move, abilities };
  return abilities;
}

/** The abilities that serve the actor just now, their ship's included: all of them, or those `among` some. */
export function abilitiesAtHand(scope: Scope, among?: ReadonlySet<Ability>): readonly Ability[] {
  const { rules, state, actor } = scope;
  const ship = shipInPlay(scope);
  const held = actor === GM ? [] : activeAbilities(rules, state, actor, among);
  const near = ship ? held.concat(activeAbilities(rules, state, ship, among)) : held;
  const remote = remoteAbilities(rules, state, actor, ship, among);
  return unmuted(scope, actor, remote.length ? [...new Set([...near, ...remote])] : near);
}

/** The abilities of someone who is not making the move, that bear on it. */
export function abilitiesHeldBy(scope: Scope, id: string): readonly Ability[] {
  const { rules, state, move } = scope;
  return unmuted(scope, id, activeAbilities(rules, state, id, touching(rules)(move)));
}

/** The other characters whose abilities' `parts` may bear on what a character does or suffers. */
export function alliesOf(scope: Scope, id: string, parts: 'hooks' | 'modifiers' | 'amends'): string[] {
  const { rules, state } = scope;
  if (!summaryOf(rules).reachesAllies[parts] || !own(state.characters, id)) return [];
  return sheetIds(state.characters).filter((other) => other !== id && scope.canAct(other));
}

/** Whether a part of an ability is meant for its own holder, or else for an ally. */
export function reaches({ to }: Pick<Hook, 'to'>, isHolder: boolean): boolean {
  return isHolder ? to !== 'allies' : to !== undefined;
}

function unmuted({ state }: Scope, id: string, abilities: readonly Ability[]): readonly Ability[] {
  const muted = own(state.characters, id)?.muted as readonly string[] | undefined;
  return muted?.length ? abilities.filter((ability) => !isMuted(state, id, ability)) : abilities;
}

/** The offers that have been taken on the open roll, or else those with these ids. One whose pack has gone is passed over. */
export function offersTaken({ rules, frame }: Scope, ids = frame.roll?.offers): readonly HeldOffer[] {
  return ids ? ids.flatMap((id) => own(summaryOf(rules).offers, id) ?? []) : [];
}
