// The game `starforged` plays the moves and cards of the package `starforged` itself, with all their effects.

import { isSame, listOf, own } from '../core/json.js';
import type { Ability, Offer } from '../format/ability.js';
import type { Move } from '../format/move.js';
import type { Param } from '../format/questions.js';
import type { Step } from '../format/steps.js';
import { fieldsOf } from './assets.js';
import { categoryOf, withUsualControls } from './catalog.js';
import type { Conversion, MoveEntry } from './conversion.js';
import { kebab, partsOf } from './ids.js';
import { plain } from './markdown.js';
import type { Item, Package } from './package.js';
import { approachesFor, labelOf } from './rolls.js';
import type { MoveData } from './schema.js';

/** The fields that the game gives to every card of a kind, as `<card>-<key>`. */
const USUAL_FIELDS: Readonly<Record<string, readonly string[]>> = { companion: ['health', 'out'], module: ['broken'] };

/** Points the directory at the game's own moves and cards, and gives what is left to import. */
export function withoutBuiltIn(conversion: Conversion): Pick<Package, 'moves' | 'assets'> {
  const { rules, source, directory } = conversion;
  if (!conversion.isBuiltIn) return source;
  const moves = source.moves.filter(({ data, collections }) => {
    const [category, key = ''] = partsOf(data._id).keys;
    const twin = category === 'scene_challenge' ? own(rules.moves, kebab(`scene-${key}`)) : undefined;
    const move = twin ?? own(rules.moves, kebab(key));
    if (!move) return true;
    directory.moves.set(data._id, { id: `${rules.id}:${move.id}`, name: move.name, group: move.group, data });
    const collection = collections.at(-1)?.id;
    if (collection && move.group && !directory.groups.has(collection)) directory.groups.set(collection, move.group);
    return false;
  });
  for (const item of source.assets) {
    const data = withUsualControls(conversion, item.data);
    const id = `${rules.id}:${kebab(data.name)}`;
    directory.assets.set(data._id, { id, name: data.name, upgrades: [`${id}-2`, `${id}-3`] });
    const keys = own(USUAL_FIELDS, categoryOf(conversion, data) ?? '') ?? [];
    const fields = fieldsOf(conversion, { ...item, data }, '', id, kebab).filter(({ key }) => keys.includes(key));
    directory.cardFields.push(...fields.map((field) => ({ ...field, id: `${id}-${field.key}` })));
  }
  const counts = { moves: source.moves.length - moves.length, assets: source.assets.length };
  for (const [part, count] of Object.entries(counts).filter(([, count]) => count)) {
    conversion.warn('built-in', [part], `${count} ${part} are left out: the game plays its own, with their effects.`);
  }
  return { moves, assets: [] };
}

/**
 * An imported move, fitted to take the place of one of the game's. If it only rewords the original, or adds ways to roll
 * it, the game's move stays: `wording` gives it the new name and trigger, and `ability` offers those ways.
 */
export function inPlaceOfBuiltIn(
  conversion: Conversion,
  { data, path }: Item<MoveData>,
  move: Move,
  replaced: MoveEntry,
): { move?: Move; wording?: Record<string, string>; ability?: Omit<Ability, 'id'> } {
  const { rules } = conversion;
  const original = replaced.id.startsWith(`${rules.id}:`) && own(rules.moves, conversion.inRules(replaced.id));
  if (!original) return { move };
  const { name, trigger, credit } = move;
  const approachesOf = (each: MoveData) =>
    each.trigger.conditions.flatMap((condition) =>
      approachesFor(conversion, condition).map((approach) => ({
        ...approach,
        label: labelOf(approach, condition.text),
      })),
    );
  const [before, after] = [approachesOf(replaced.data), approachesOf(data)];
  const isIn = (list: typeof before, { value }: (typeof before)[number]) =>
    list.some((other) => isSame(other.value, value));
  const added = after.filter((approach) => !isIn(before, approach) && !approach.asks);
  if (!hasSameOutcomes(data, replaced.data) || !before.every((approach) => isIn(after, approach))) {
    const message = `${name} changes the rule, so it takes the place of the game's automated move. Its effects are the table's to apply.`;
    conversion.warn('replaced-automation', path, message);
    const tags = [
      ...new Set([...(move.tags ?? []), ...(original.tags ?? []).filter((tag) => !OF_THE_TEXT.includes(tag))]),
    ];
    return { move: { ...takingArgumentsOf(original, move), tags } };
  }
  const offers = added.map(
    ({ label, value, automatic, if: when }): Offer => ({
      label,
      moves: [replaced.id],
      ...(when && { if: when }),
      ...(automatic ? { do: { automatic } } : { stat: value }),
    }),
  );
  const message = `${name} has the outcomes of the game's automated move, which stays. Only its name, its trigger and any new way to roll it are taken.`;
  conversion.warn('built-in', path, message);
  return {
    wording: { [`moves.${original.id}.name`]: plain(name), [`moves.${original.id}.trigger`]: trigger },
    ...(offers.length && { ability: { name, everyone: true, offers, credit } }),
  };
}

/** Tags that follow from what a move says and rolls. The original's others say what kind of move it is, and cards go by them. */
const OF_THE_TEXT = ['action', 'progress', 'own-position', 'no-burn'];

/** All that a move with no roll says is its outcome. */
function hasSameOutcomes(move: MoveData, original: MoveData): boolean {
  const rule = ({ roll_type: type, outcomes, text }: MoveData) => [
    type,
    ...(outcomes ? Object.values(outcomes) : [{ text }]).map((outcome) => plain(outcome.text)),
  ];
  const bringsTables = !Array.isArray(move.oracles) && Object.keys(move.oracles).length > 0;
  return !bringsTables && isSame(rule(move), rule(original));
}

/**
 * The game's other moves go on giving the original's arguments, so its replacement takes them. It asks only for the
 * amount of a suffer move, which cards may change.
 */
function takingArgumentsOf({ params: old = {} }: Move, move: Move): Move {
  const unasked = Object.entries(old).map(([name, { if: _, default: usual, ...param }]) => [
    name,
    {
      ...(name === 'stat' ? { type: 'text', label: param.label } : param),
      optional: true,
      ...(name === 'ship' && usual && { default: usual }),
    },
  ]);
  const { amount } = old;
  const { params, do: steps, ...rest } = withOwnStat(move, old.stat);
  return {
    ...rest,
    params: { ...Object.fromEntries(unasked), ...(amount && { amount }), ...params },
    do: [...(amount ? [{ note: 'The loss is {amount}.' }] : []), ...listOf(steps)] as Step[],
  };
}

/** If the original may be given a `stat` that its replacement lacks, the replacement then asks for its own, as `approach`. */
function withOwnStat(move: Move, old?: Param): Move {
  const idsOf = (param?: Param) =>
    (param?.type === 'choice' ? (param.options ?? []) : []).map((each) => (typeof each === 'object' ? each.id : each));
  const ids = idsOf(move.params?.stat);
  if (!ids.length || idsOf(old).every((id) => ids.includes(id))) return move;
  const {
    params: { stat, ...others },
    ...rest
  } = JSON.parse(JSON.stringify(move).replaceAll('"$stat"', '"$approach"'));
  const approach = { ...stat, if: { not: { includes: [ids, '$stat'] } }, default: '$stat' };
  return { ...rest, params: { approach, ...others } };
}
