import { own } from '../../core/json.js';
import { type Phrase, phrase, type Template } from '../../core/phrase.js';
import { signed } from '../../core/text.js';
import type { AnyRules } from '../../engine/rules.js';
import type { Ability, AbilityModifier, Applies, Hook, Reaction } from '../../format/ability.js';
import type { Row } from '../../format/move.js';
import { allOf } from '../language.js';
import { conditionOf } from './conditions.js';
import { proseOf } from './expressions.js';
import { branch, type Line, order, ordersIn, sentence } from './lines.js';
import { fieldLabel, moveNames } from './names.js';
import { limitedTo } from './operations.js';
import { newScope, type TextOptions, type TextScope } from './scope.js';
import { blockLines, conditional, modifierLines } from './steps.js';

const MOMENTS: Readonly<Record<Hook['on'], Template>> = {
  start: 'at the start of {moves}',
  roll: 'after the roll for {moves}',
  hit: 'on any hit with {moves}',
  'strong-hit': 'on a strong hit with {moves}',
  critical: 'on a critical with {moves}',
  'weak-hit': 'on a weak hit with {moves}',
  miss: 'on a miss with {moves}',
};

const WINDOWS: Readonly<Record<'you' | NonNullable<Reaction['to']>, Record<'before' | 'after' | 'both', Template>>> = {
  you: { before: 'before you roll', after: 'after you roll', both: 'before or after you roll' },
  allies: { before: 'before an ally rolls', after: 'after an ally rolls', both: 'before or after an ally rolls' },
  anyone: { before: 'before anyone rolls', after: 'after anyone rolls', both: 'before or after anyone rolls' },
};

/** A limit this high only keeps a reaction from going on for ever. */
const NO_LIMIT = 20;

/** What an ability does: a list of lines for each of its rules. */
export function abilityRules(rules: AnyRules, ability: Ability, options?: TextOptions): Line[][] {
  const { id, grants = [], adjusts = {}, modifiers = [], reactions = [], hooks = [] } = ability;
  const scope = () => newScope(rules, options);
  const granted = [...new Set([id, ...grants])].flatMap((move) => own(rules.moves, move) ?? []);
  return [
    ...granted
      .filter(({ learned }) => learned)
      .map(({ name }) => [order(phrase('you can make the move {move}', { move: phrase(name) }))]),
    ...Object.entries(adjusts).map(([field, amount]) => [
      order(phrase('{amount} to your {field}', { amount: signed(amount), field: fieldLabel(rules, field) })),
    ]),
    ...modifiers.map((modifier) => abilityModifierLines(scope(), modifier)),
    ...reactions.map((reaction) => reactionLines(scope(), reaction)),
    ...hooks.map((hook) => hookLines(scope(), hook)),
  ].filter((lines) => lines.length);
}

function abilityModifierLines(scope: TextScope, modifier: AbilityModifier): Line[] {
  const limited = (text: Phrase) =>
    modifier.moves || modifier.stats ? limitedTo(scope, text, modifier) : phrase('{text} on any roll', { text });
  const stat = modifier.stat && fieldLabel(scope.rules, modifier.stat);
  const swap = stat ? [order(limited(phrase('roll +{stat} instead', { stat })))] : [];
  return [
    ...(modifier.if === undefined ? swap : conditional(conditionOf(scope, modifier.if), swap)),
    ...modifierLines(scope, modifier, (effect) => limited(phrase('take {effect}', { effect }))),
  ];
}

/** A reaction's label comes first, since it often holds a condition that only the story can settle. */
function reactionLines(scope: TextScope, reaction: Reaction): Line[] {
  const { when = 'both', to = 'you', once, limit = 1 } = reaction;
  const window = limitedTo(scope, phrase(WINDOWS[to][when]), reaction);
  const often = once
    ? [phrase(once === 'scene' ? 'once a scene' : 'once a session')]
    : limit > 1
      ? [phrase(limit >= NO_LIMIT ? 'as often as you like' : 'up to {limit} times', { limit })]
      : [];
  const moment = [window, ...often, ...ifClause(scope, reaction)];
  const label = proseOf(scope, reaction.label);
  const steps = blockLines(scope, reaction.do);
  const offer = phrase('{moment}, you may choose “{label}”', { moment, label });
  return steps.length ? [{ kind: 'sentence', text: phrase('{lead}.', { lead: offer }) }, ...steps] : [sentence(offer)];
}

function hookLines(scope: TextScope, hook: Hook): Line[] {
  const moves = hook.moves ? moveNames(scope.rules, hook.moves) : phrase('any move');
  const moment = [limitedTo(scope, phrase(MOMENTS[hook.on], { moves }), { stats: hook.stats }), ...ifClause(scope, hook)];
  const steps = blockLines(scope, hook.do);
  const orders = steps.length > 0 && ordersIn(steps);
  return orders
    ? [order(phrase('{moment}, {orders}', { moment, orders: allOf(orders) }))]
    : branch(phrase('{lead}:', { lead: moment }), steps);
}

function ifClause(scope: TextScope, applies: Applies): Phrase[] {
  return applies.if === undefined ? [] : [phrase('if {condition}', { condition: conditionOf(scope, applies.if) })];
}

/** A row of a table: its words, and what it does. */
export function rowText(rules: AnyRules, row: Row, options?: TextOptions): { text: Phrase; effect: Line[] } {
  const scope = newScope(rules, options);
  return { text: proseOf(scope, row.text), effect: blockLines(scope, row.do) };
}
