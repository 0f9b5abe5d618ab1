import { type LastingModifier, lastingModifierShapes, modifierShapes } from '../../core/basics.js';
import { clamp, lookUp, whole } from '../../core/checks.js';
import { refuse } from '../../core/errors.js';
import { idsOf, own, type Values } from '../../core/json.js';
import { phrase, type Template } from '../../core/phrase.js';
import type { Sheets } from '../../core/sheets.js';
import { type Context, type Operation, operationsOn, type TypedOperation } from '../context.js';
import { summaryOf } from '../memo.js';
import { plain } from '../run/modifiers.js';
import { allIds, CREW, fieldsOf, knownKind } from '../sheets/sheets.js';

const operation = operationsOn<Sheets>();

const { source: _source, ...effect } = modifierShapes;
const source = { type: 'text', optional: true } as const;
const abilityId = { ability: { type: 'text', from: 'abilities' } } as const;

/** A field is the subject's, or else the ship's, or else the crew's. */
function ownerOf(game: Context, field: string): string {
  const { fields } = game.rules;
  const kind = game.kindOf(game.subject);
  if (kind && own(fields[kind], field)) return game.subject;
  if (!kind && game.subject !== game.actor) knownKind(game.state, game.subject);
  return own(fields.ship, field) ? game.shipId : own(fields.crew, field) ? CREW : game.subject;
}

/** The fields that a step names, with those that have a cap last, since one of the others may move it. */
function inOrder({ rules }: Context, values: Values): string[] {
  const capped = Object.values(summaryOf(rules).capped).flatMap((fields) => fields.map(([name]) => name));
  return idsOf(values).sort((a, b) => Number(capped.includes(a)) - Number(capped.includes(b)));
}

/** Moves along tracks, stopping at their ends. */
function shift(text: Template, sign: number): TypedOperation<Sheets, { readonly fields: 'amounts' }> {
  return {
    text,
    takes: 'record',
    run(game, { value }) {
      for (const name of inOrder(game, value as Values)) {
        const id = ownerOf(game, name);
        const field = lookUp(fieldsOf(game.rules, knownKind(game.state, id)), name, 'field');
        if (field.type !== 'number')
          refuse('wrong-type', phrase('{name} is not a number. Use set to change it.', { name }), [name]);
        const wanted = (game.read(name, id) as number) + sign * whole((value as Values)[name], name);
        const max = field.cap ? (game.read(field.cap, id) as number) : field.max;
        const reached = clamp(wanted, field.min ?? -Infinity, max ?? Infinity);
        const edits: Record<string, number> = {};
        edits[name] = reached;
        game.edit(edits, id);
        game.overflow(name, Math.abs(wanted - reached), id);
      }
    },
  };
}

function addTo(game: Context, field: string, entry: Values | string): void {
  game.edit({ [field]: [...(game.read(field) as Values[]), entry] });
}

const set: TypedOperation<Sheets, { readonly fields: 'values' }> = {
  text: 'set {value}',
  takes: 'record',
  run(game, { value }) {
    const values = value as Values;
    for (const name of inOrder(game, values)) game.edit({ [name]: values[name] ?? null }, ownerOf(game, name));
  },
};

/** The operations that every game has. */
export const commonOperations = {
  gain: shift('gain {value}', 1),
  lose: shift('lose {value}', -1),
  set,
  grant: operation({
    text: 'gain {ability}',
    params: abilityId,
    run(game, { ability }) {
      if (!game.holds(ability)) addTo(game, 'abilities', ability);
    },
  }),
  revoke: operation({
    text: 'lose {ability}',
    params: abilityId,
    run: (game, { ability }) =>
      game.edit({ abilities: (game.read('abilities') as string[]).filter((id) => id !== ability) }),
  }),
  'give-modifier': operation({
    text: 'take {modifier}',
    params: { modifier: { type: 'record', fields: { ...lastingModifierShapes, source } } },
    run: (game, { modifier }) => addTo(game, 'modifiers', { ...modifier, source: game.sourceOf(modifier.source) }),
  }),
  'modify-roll': operation({
    text: 'give the roll {modifier}',
    params: { modifier: { type: 'record', fields: { source, ...effect } } },
    run: (game, { modifier }) => game.changeRoll(plain({ ...modifier, source: game.sourceOf(modifier.source) })),
  }),
  'swap-stat': operation({
    text: 'roll +{stat} instead',
    params: { stat: { type: 'text' } },
    run: (game, { stat }) => game.changeRoll({ stat }),
  }),
  'set-die': operation({
    text: 'die {die} now shows {face}',
    params: { face: { type: 'number', min: 1 }, die: { type: 'number', min: 1 }, source },
    run: (game, { face, die, source: given }) => game.changeRoll({ source: game.sourceOf(given), die: die - 1, face }),
  }),
  reroll: operation({
    text: 'roll die {die} again',
    params: { die: { type: 'number', min: 1 } },
    run(game, { die }) {
      const { sides } = game.roll ?? refuse('no-roll', 'Only a reaction can re-roll a die.');
      const dice = `d${sides[whole(die, 'die', 1, sides.length) - 1]}`;
      game.follow(
        [
          { dice, as: 'face' },
          { 'set-die': '$face', with: { die, source: '$source' } },
        ],
        { source: game.sourceOf() },
      );
    },
  }),
  expire: operation({
    text: 'end whatever lasts for the {span}',
    params: { span: { type: 'text', options: ['scene', 'session'] } },
    run(game, { span }) {
      const ends = (lasts: unknown) => lasts === 'scene' || lasts === span;
      for (const id of allIds(game.state)) {
        const fields = fieldsOf(game.rules, knownKind(game.state, id));
        if (fields.modifiers) {
          game.edit(
            { modifiers: (game.read('modifiers', id) as LastingModifier[]).filter(({ lasts }) => !ends(lasts)) },
            id,
          );
        }
        if (fields.used) {
          const used = Object.entries(game.read('used', id) as Values).map(([what, until]) => [
            what,
            ends(until) ? '' : until,
          ]);
          game.edit({ used: Object.fromEntries(used) }, id);
        }
      }
    },
  }),
} satisfies Record<string, Operation>;
