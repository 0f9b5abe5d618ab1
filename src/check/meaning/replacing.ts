import { quote } from '../../core/errors.js';
import { isList, isRecord, own, type Value, type Values } from '../../core/json.js';
import type { AnyRules } from '../../engine/rules.js';
import { hint } from '../suggest.js';
import { contentOf, membersOf, Names } from './names.js';
import { fail, into, type Place, warn } from './place.js';

/** Refuses to replace what an earlier pack has: the order of loading would decide, and nobody would notice. */
export function checkClaim(claim: string, what: string, pack: Values, at: Place): void {
  const rival = at.rules.packs.find(({ replaces }) =>
    replaces?.some((made) => made === claim || made.startsWith(`${claim}.`)),
  );
  if (rival)
    fail(
      at,
      'conflict',
      `The packs ${quote(rival.id)} and ${quote(pack.id)} both replace ${what}. Use only one of them.`,
    );
}

/** Returns a function that checks what each of a list's items replaces, and gives the item with that in its proper form. */
export function replacing(sort: string, pack: Values, rules: AnyRules): (item: Values, at: Place) => Values {
  const isEmptied = isList(pack.replaces) && pack.replaces.includes(sort);
  const originals = isEmptied ? {} : contentOf(rules, sort);
  const names = new Names(
    Object.keys(originals).map((id) => ({ id, written: id })),
    rules.id,
  );
  const taken = new Set<string>();
  return (item, at) => {
    const { id, replaces } = item;
    const wanted = replaces === true ? id : replaces;
    if (!replaces && typeof id === 'string' && own(originals, id)) {
      warn(
        into(at, 'id'),
        'same-id',
        `The game has its own ${quote(id)}, so this is added beside it. To take its place, add "replaces: true".`,
      );
    }
    if (typeof wanted !== 'string') return item;
    const there = into(at, 'replaces');
    const original = names.find(wanted)?.id;
    if (original === undefined) {
      fail(
        there,
        'unknown-id',
        `There is no ${quote(wanted)} among the game's ${sort} to replace. ${hint(wanted, Object.keys(originals))}`,
      );
      return item;
    }
    if (taken.has(original)) fail(there, 'conflict', `This pack replaces ${quote(original)} twice. Keep one.`);
    taken.add(original);
    checkClaim(`${sort}.${original}`, quote(original), pack, there);
    if (sort === 'moves') checkParams(item, originals[original] as Values, at);
    return replaces === true ? item : { ...item, replaces: original };
  };
}

/** The rest of the game goes on making a move that has been replaced, and gives it the same arguments. */
function checkParams(move: Values, original: Values, at: Place): void {
  const kept = membersOf(move.params).map(([name]) => name);
  const dropped = membersOf(original.params).flatMap(([name]) =>
    kept.includes(name) || name === 'target' || name === 'ship' ? [] : name,
  );
  if (!dropped.length) return;
  const { moves, tables, abilities } = at.rules;
  const passed = argumentsTo(original.id as string, [moves, tables, abilities] as unknown as Value);
  const needed = original.by === 'chain' ? dropped : dropped.filter((name) => passed.includes(name));
  const list = (needed.length ? needed : dropped).map(quote).join(' and ');
  if (needed.length)
    fail(
      into(at, 'params'),
      'missing-argument',
      `Other moves give ${quote(original.id)} its ${list}. Keep that among its "params".`,
    );
  else
    warn(
      into(at, 'params'),
      'missing-argument',
      `The original takes ${list}. Anything that still gives that will be refused.`,
    );
}

function argumentsTo(move: string, data: Value): string[] {
  if (typeof data !== 'object' || data === null) return [];
  const given = isRecord(data) && data.move === move ? membersOf(data.with).map(([name]) => name) : [];
  return [...given, ...Object.values(data).flatMap((member) => argumentsTo(move, member))];
}
