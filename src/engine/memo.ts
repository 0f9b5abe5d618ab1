import type { Fields } from '../core/fields.js';
import type { Kind } from '../core/sheets.js';
import type { Ability } from '../format/ability.js';
import type { AnyRules } from './rules.js';

/** Remembers what follows from rules or a move alone. They never change, so it is never stale. */
export function memo<Data extends object, Result>(derive: (data: Data) => Result): (data: Data) => Result {
  const results = new WeakMap<Data, Result>();
  return (data) => {
    let result = results.get(data);
    if (result === undefined) {
      result = derive(data);
      results.set(data, result);
    }
    return result;
  };
}

type Capped = [name: string, field: { readonly cap: string; readonly min?: number }];

/** What a roll needs to know of the rules as a whole. */
interface Summary {
  readonly everyone: readonly Ability[];
  /** Whether any ability has hooks. If none has, a move need not look for them. */
  readonly hooks: boolean;
  /** Whether anyone could ever react to someone else's roll. If not, a roll need not look at the other characters. */
  readonly helpers: boolean;
  readonly capped: { readonly [K in Kind]?: readonly Capped[] };
  /** Each ability by its own id, and by those of its reactions. */
  readonly abilityOf: Readonly<Record<string, Ability>>;
  readonly usualRoll: string;
  /** Whether a pack has translated or reworded anything. */
  readonly translated: boolean;
}

export const summaryOf = memo((rules: AnyRules): Summary => {
  const abilities = Object.values(rules.abilities);
  const cappedIn = (fields: Fields) =>
    Object.entries(fields).filter(([, field]) => field.type === 'number' && field.cap);
  return {
    everyone: abilities.filter((ability) => ability.everyone),
    hooks: abilities.some((ability) => ability.hooks),
    helpers: abilities.some((ability) => ability.reactions?.some((reaction) => reaction.to)),
    capped: Object.fromEntries(Object.entries(rules.fields).map(([kind, fields]) => [kind, cappedIn(fields)])),
    abilityOf: Object.fromEntries(
      abilities.flatMap((ability) => [...(ability.reactions ?? []), ability].map(({ id }) => [id, ability])),
    ),
    translated: Object.keys({ ...rules.phrases, ...rules.originals }).length > 0,
    usualRoll: Object.keys(rules.rolls)[0] as string,
  };
});
