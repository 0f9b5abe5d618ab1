import { quote } from '../../core/errors.js';
import { isList, isRecord, type Value, type Values } from '../../core/json.js';
import { condition } from './expression.js';
import { template } from './paths.js';
import {
  checkUnique,
  each,
  fail,
  having,
  into,
  members,
  type Place,
  pairs,
  type Reader,
  reference,
  resolve,
  spell,
  warn,
} from './place.js';
import { asked, choice, needs } from './questions.js';
import { BANDS, block, modifier, rollStep } from './steps.js';
import { bind, SOMEONE } from './variables.js';

const params = pairs((name, param, at) => {
  if (!isRecord(param)) {
    bind(name, at);
    return [name, param];
  }
  const read = param.type === 'choice' ? choice(param, name, 'count', at) : asked(param, name, 'label', at);
  if (name === 'target' || name === 'ship') at.vars.set(name, SOMEONE);
  return [name, read];
});

/** Reads a move in the order it is played. */
export function move(value: Values, at: Place): Value {
  // A knock-on move has the target of the move that led to it.
  if (value.by === 'chain') at.vars.set('target', SOMEONE);
  const begun = members(value, at, { params, needs, do: block }) as Values;
  const stray = value.roll === undefined && [...BANDS, 'modifiers', 'using'].find((key) => key in value);
  if (stray)
    fail(into(at, 'roll'), 'missing-key', `This move has ${quote(stray)}, but nothing to roll. Add "roll" and a stat.`);
  return members(value.roll === undefined && !stray ? begun : rollStep(begun, at), at, { after: block });
}

const applies = { moves: each(reference('moves and tags')), stats: each(reference('stats')) };

/** Each part of an ability runs on its own, with the variables of whatever move it joins. */
function part(reader: Reader): Reader {
  return each((value, at) => reader(members(value, at, applies), { ...at, vars: new Map(at.vars) }));
}

const reaction: Reader = (value, at) => {
  at.vars.set('roller', SOMEONE);
  const moment = (isRecord(value) && value.when) || 'both';
  return members(value, { ...at, moment }, { id: ownId('reactions'), label: template, if: condition, do: block });
};

const grant: Reader = (value, at) => {
  const entry = typeof value === 'string' ? resolve('moves', value, at) : undefined;
  if (entry?.definition && !entry.definition.learned) {
    warn(at, 'not-learned', `Everyone can make ${quote(value)} already. Give the move "learned: true".`);
  }
  return entry ? spell(entry, at) : value;
};

const adjusts = pairs((name, amount, at) => {
  const entry = resolve('fields', name, at);
  if (entry?.definition && !(entry.definition.readOnly && entry.definition.type === 'number')) {
    fail(
      at,
      'wrong-type',
      `Only a read-only number can be adjusted, and ${quote(name)} is not one. To change rolls, use "modifiers".`,
    );
  }
  return [entry ? spell(entry, at) : name, amount];
});

export function ability(value: Values, at: Place): Value {
  return members(value, at, {
    modifiers: part((spec, there) => members(modifier(spec, there), there, { stat: reference('stats') })),
    reactions: part(reaction),
    hooks: part(having({ if: condition, do: block })),
    grants: each(grant),
    adjusts,
  });
}

/** Reads the id that something is defined under. */
export function ownId(sort: string): Reader {
  return (value, at) => {
    const entry = typeof value === 'string' ? at.names.get(sort)?.get(value) : undefined;
    return entry ? spell(entry, at) : value;
  };
}

/** A character's record of what is used up knows a reaction by its id alone. */
export function checkReactionIds(abilities: Value | undefined, at: Place): void {
  const seen = new Set<Value | undefined>();
  for (const [index, holder] of (isList(abilities) ? (abilities as Value[]) : []).entries()) {
    if (isRecord(holder)) checkUnique(holder.reactions, into(at, index, 'reactions'), seen);
  }
}
