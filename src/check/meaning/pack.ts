import type { Issue, Path } from '../../core/errors.js';
import { isList, isRecord, type Value, type Values } from '../../core/json.js';
import { textOf } from '../../core/text.js';
import type { AnyRules } from '../../engine/rules.js';
import { ability, checkReactionIds, move, ownId } from './content.js';
import { checkEndless } from './endless.js';
import { sheet } from './fields.js';
import { literal, wantAt } from './literal.js';
import { KINDS, namesFor, sortsOf } from './names.js';
import { checkUnique, each, having, into, members, type Place, type Reader, reference, type Want } from './place.js';
import { checkClaim, replacing } from './replacing.js';
import { table } from './table.js';
import { givens, maybeId, ROLLED, SOMEONE, variablesIn } from './variables.js';
import { phrases, wording } from './wording.js';

/** A variable may be set from another, so what it holds can take a few passes to learn. */
const MAX_PASSES = 8;

/** Checks what a pack means, and gives it with every name in its proper form: as written, or else prefixed. */
export function readPack(
  rules: AnyRules,
  pack: Values,
  { prefixing = false, isSound = (_: Path): boolean => true } = {},
): { pack: Values; issues: Issue[]; warnings: Issue[] } {
  const names = namesFor(rules, pack, isSound);
  const uses = new Map<string, Want>();
  const compared = new Set<string>();
  for (let pass = 1; ; pass++) {
    const learnt = uses.size + compared.size;
    const around = variablesAround(rules, pack, uses);
    const at: Place = {
      rules,
      names,
      prefixing,
      uses,
      compared,
      around,
      issues: [],
      warnings: [],
      path: [],
      item: '',
      vars: givens(),
    };
    const read = readParts(pack, at);
    if (uses.size + compared.size === learnt || pass === MAX_PASSES)
      return { pack: read, issues: at.issues, warnings: at.warnings };
  }
}

function readParts(pack: Values, at: Place): Values {
  const { rules } = at;
  const catalogs = Object.entries(rules.catalogs).map(([name, { fields }]) => [
    name,
    items(name, pack, values(fields)),
  ]);
  const whole: Reader = (name, there) => {
    checkClaim(textOf(name), `the game's ${textOf(name)}`, pack, there);
    return literal({ type: 'text', options: ['stats', ...Object.keys(rules.catalogs)] })(name, there);
  };
  for (const key of [...sortsOf(rules), 'stats']) checkUnique(pack[key], into(at, key));
  checkEndless(pack.moves, into(at, 'moves'));
  checkReactionIds(pack.abilities, into(at, 'abilities'));
  return members(pack, at, {
    replaces: each(whole),
    fields: having(Object.fromEntries(KINDS.map((kind) => [kind, sheet(kind)]))),
    stats: each(reference('stats')),
    settings: values(rules.settings),
    moves: items('moves', pack, move),
    tables: items('tables', pack, table),
    abilities: items('abilities', pack, ability),
    ...Object.fromEntries(catalogs),
    text: wording,
    phrases,
  }) as Values;
}

function values(shapes: Readonly<Record<string, Want>>): Reader {
  return having(Object.fromEntries(Object.entries(shapes).map(([key, shape]) => [key, literal(wantAt(key, shape))])));
}

/** Reads a list of moves, tables, abilities or catalogue entries, each with variables of its own. */
function items(sort: string, pack: Values, read: (item: Values, at: Place) => Value): Reader {
  return (list, at) => {
    const claim = replacing(sort, pack, at.rules);
    const item: Reader = (value, there) => {
      if (!isRecord(value)) return value;
      const inside = { ...there, item: `${sort}.${textOf(value.id)}`, vars: givens() };
      return members(read(claim(value, there), inside), there, { id: ownId(sort) });
    };
    return isList(list) ? each(item)(list, at) : list;
  };
}

/** What an ability or a table row may find set by the move that it joins. */
function variablesAround(
  rules: AnyRules,
  pack: Values,
  uses: ReadonlyMap<string, Want>,
): Map<string, Want | undefined> {
  const around = new Map<string, Want | undefined>();
  const operations = Object.values(rules.operations).map(({ params = {} }) => ({ params }));
  for (const name of variablesIn([rules.moves, rules.tables, rules.abilities, operations] as unknown as Value))
    around.set(name, maybeId('*'));
  for (const name of variablesIn([pack.moves ?? null, pack.tables ?? null, pack.abilities ?? null])) {
    if (!around.has(name)) around.set(name, undefined);
  }
  for (const [key, want] of uses) {
    const name = key.slice(key.lastIndexOf('/') + 1);
    if (key.startsWith('moves.') && around.has(name)) around.set(name, want);
  }
  for (const name of Object.keys(rules.queries)) around.delete(name);
  return new Map([...around, ...Object.entries<Want>(ROLLED), ['target', SOMEONE], ['subject', SOMEONE]]);
}
