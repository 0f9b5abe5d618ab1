import { own } from '../../core/json.js';
import type { Ability } from '../../format/ability.js';
import { type HeldOffer, summaryOf } from '../memo.js';
import { activeAbilities, isMuted, remoteAbilities } from '../sheets/abilities.js';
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

/** The abilities that bear on the actor's move. */
export function abilitiesInPlay(scope: Scope): readonly Ability[] {
  const { run, rules, state, actor } = scope;
  const ship = shipInPlay(scope);
  const known = run.inPlay;
  if (known?.state === state && known.actor === actor && known.ship === ship) return known.abilities;
  const held = actor === GM ? [] : activeAbilities(rules, state, actor);
  const near = ship ? [...held, ...activeAbilities(rules, state, ship)] : held;
  const remote = remoteAbilities(rules, state, actor, ship);
  const abilities = unmuted(scope, actor, remote.length ? [...new Set([...near, ...remote])] : near);
  run.inPlay = { state, actor, ship, abilities };
  return abilities;
}

/** The abilities of someone who is not making the move. */
export function abilitiesHeldBy(scope: Scope, id: string): readonly Ability[] {
  return unmuted(scope, id, activeAbilities(scope.rules, scope.state, id));
}

function unmuted({ state }: Scope, id: string, abilities: readonly Ability[]): readonly Ability[] {
  const muted = own(state.characters, id)?.muted as readonly string[] | undefined;
  return muted?.length ? abilities.filter((ability) => !isMuted(state, id, ability)) : abilities;
}

/** The offers that have been taken on the open roll, or else those with these ids. One whose pack has gone is passed over. */
export function offersTaken({ rules, frame }: Scope, ids = frame.roll?.offers): readonly HeldOffer[] {
  return ids ? ids.flatMap((id) => own(summaryOf(rules).offers, id) ?? []) : [];
}
