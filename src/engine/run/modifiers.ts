import type { LastingModifier } from '../../core/basics.js';
import { whole } from '../../core/checks.js';
import { isRecord, own, type Value } from '../../core/json.js';
import { isPhrase } from '../../core/phrase.js';
import { textOf } from '../../core/text.js';
import type { Modifier } from '../../dice/faces.js';
import type { Ability } from '../../format/ability.js';
import type { Expression } from '../../format/expressions.js';
import { isPath } from '../../format/expressions.js';
import type { ModifierSpec, RollStep } from '../../format/steps.js';
import { abilitiesOf, covers } from '../sheets/abilities.js';
import { CREW, GM, knownKind, sheetOf } from '../sheets/sheets.js';
import { evaluate, isTrue, isTruthy } from './expression.js';
import { rollKind, rollOf } from './open-roll.js';
import type { Scope } from './scope.js';
import { fill, sourced } from './templates.js';

/** The sheets that have a say in a move: the actor's, and the ship's if the move is made with one. */
export function partiesTo(scope: Scope): string[] {
  const parties = scope.actor === GM ? [] : [scope.actor];
  const ship = shipInPlay(scope);
  if (ship) parties.push(ship);
  return parties;
}

function shipInPlay({ frame, rules, state }: Scope): string | undefined {
  const { ship } = frame.vars;
  return typeof ship === 'string' && own(rules.moves, frame.move)?.params?.ship && own(state.ships, ship)
    ? ship
    : undefined;
}

/** The abilities that bear on the actor's move. */
export function abilitiesInPlay(scope: Scope): readonly Ability[] {
  const { rules, state, actor } = scope;
  const held = actor === GM ? [] : abilitiesOf(rules, state, actor);
  const ship = shipInPlay(scope);
  return ship ? [...held, ...abilitiesOf(rules, state, ship)] : held;
}

/** The one path by which every roll gets its modifiers: stat, move, abilities, forward and ongoing, then request and reactions. */
export function collectModifiers(scope: Scope, step: RollStep): Modifier[] {
  const { rules, move, frame } = scope;
  const roll = rollOf(scope);
  const { bare } = rollKind(scope);
  const abilities = abilitiesInPlay(scope);
  let base = baseOf(scope, roll.stat ?? step.roll);
  for (const ability of roll.stat ? [] : abilities) {
    for (const spec of ability.modifiers ?? []) {
      if (spec.stat && covers(spec, rules, move, frame.vars.rolled, bare) && isTrue(scope, spec.if))
        base = baseOf(scope, spec.stat);
    }
  }
  const modifiers = base ? [base] : [];
  if (step.modifiers) modifiers.push(...modifiersFrom(scope, step.modifiers));
  for (const ability of abilities) {
    for (const spec of ability.modifiers ?? []) {
      if (covers(spec, rules, move, frame.vars.rolled, bare))
        modifiers.push(...modifiersFrom(scope, [spec], ability.name));
    }
  }
  for (const id of partiesTo(scope)) {
    for (const lasting of lastingOn(scope, id))
      if (!lasting.offered && bearsOn(scope, lasting)) modifiers.push(plain(lasting));
  }
  return roll.extra.length ? [...modifiers, ...roll.extra] : modifiers;
}

/** What the roll is made with. It also sets `$rolled` to the stat's name, if it has one. */
function baseOf(scope: Scope, expression: Expression): Modifier | undefined {
  const value = evaluate(scope, expression);
  const { vars } = scope.frame;
  if (typeof value === 'string') {
    vars.rolled = value;
    return { source: sourceFor(scope, value), add: whole(statOf(scope, value), value, -Infinity) };
  }
  if (isRecord(value)) {
    vars.rolled = value.stat ?? null;
    return {
      ...sourced(scope.rules, isPhrase(value.source) ? value.source : textOf(value.source)),
      add: whole(value.add, 'roll', -Infinity),
    };
  }
  const name = typeof expression === 'string' && isPath(expression) ? (expression.split(/[$.]/).pop() as string) : null;
  vars.rolled = name;
  return name || value
    ? { source: name ? sourceFor(scope, name) : moveName(scope), add: whole(value, 'roll', -Infinity) }
    : undefined;
}

/** A pack's stat goes by its label, since its id has the pack's in front. */
function sourceFor({ rules: { fields } }: Scope, stat: string): string {
  if (!stat.includes(':')) return stat;
  return (own(fields.character, stat) ?? own(fields.ship, stat) ?? own(fields.crew, stat))?.label ?? stat;
}

/** A stat is the actor's, or else the ship's, or else the crew's. */
export function statOf(scope: Scope, stat: string): Value {
  const { character, ship, crew } = scope.rules.fields;
  if (own(character, stat)) return scope.read(stat);
  return scope.read(stat, own(ship, stat) ? scope.shipId : own(crew, stat) ? CREW : scope.subject);
}

export function moveName(scope: Scope): string {
  return own(scope.rules.moves, scope.move)?.name ?? scope.move;
}

/** Works out modifiers, leaving out those that come to nothing. */
export function modifiersFrom(scope: Scope, specs: readonly ModifierSpec[], source = moveName(scope)): Modifier[] {
  return specs.flatMap((spec) => {
    if (!isTrue(scope, spec.if)) return [];
    const add = whole(evaluate(scope, spec.add) ?? 0, 'add', -Infinity);
    const advantage = isTruthy(evaluate(scope, spec.advantage));
    const disadvantage = isTruthy(evaluate(scope, spec.disadvantage));
    if (!(add || advantage || disadvantage)) return [];
    return [
      plain({ ...sourced(scope.rules, spec.source ? fill(scope, spec.source) : source), add, advantage, disadvantage }),
    ];
  });
}

/** A modifier with only the keys that say something. */
export function plain({ source, phrase, add, advantage, disadvantage }: Modifier): Modifier {
  return {
    source,
    ...(phrase && { phrase }),
    ...(add ? { add } : {}),
    ...(advantage ? { advantage } : {}),
    ...(disadvantage ? { disadvantage } : {}),
  };
}

export function lastingOn(scope: Scope, id: string): readonly LastingModifier[] {
  return (sheetOf(scope.state, knownKind(scope.state, id), id).modifiers ?? []) as readonly LastingModifier[];
}

export function bearsOn(scope: Scope, lasting: LastingModifier): boolean {
  return covers(lasting, scope.rules, scope.move, scope.frame.vars.rolled, rollKind(scope).bare);
}

/** Uses up what was going forward. It waits until the dice fall, so that a move abandoned before then costs nothing. */
export function spendForward(scope: Scope): void {
  for (const id of partiesTo(scope)) {
    const all = lastingOn(scope, id);
    if (!all.length) continue;
    const left = all.filter((lasting) => lasting.lasts !== 'roll' || lasting.offered || !bearsOn(scope, lasting));
    if (left.length < all.length) scope.edit({ modifiers: left }, id);
  }
}
