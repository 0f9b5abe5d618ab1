import type { Field, Fields, Shape, ValueOf } from '../../../../core/fields.js';
import type { Template } from '../../../../core/phrase.js';
import type { Operation, OperationsOf } from '../../../../engine/context.js';
import type { RollKind } from '../../../../engine/rules.js';
import type { Ability } from '../../../../format/ability.js';
import type { Expression } from '../../../../format/expressions.js';
import type { Move } from '../../../../format/move.js';
import type { Vocabulary } from '../../moves/define.js';
import type { Asset } from '../catalog.js';

/** The names that a card may use: the game's, its own fields, and any operations and queries of its deck's. */
export interface CardVocabulary<Operations = unknown, Queries = unknown, Own = unknown>
  extends Omit<Vocabulary, 'character' | 'operations' | 'queries'> {
  readonly character: Vocabulary['character'] & Own;
  readonly operations: Vocabulary['operations'] & OperationsOf<Operations>;
  readonly queries: Vocabulary['queries'] & { readonly [Name in keyof Queries]: true };
}

/** One of a card's three abilities. Its id and name come from the card. */
export type CardAbility<G extends CardVocabulary = CardVocabulary> = Omit<Ability<G>, 'id' | 'name' | 'grants'> & {
  readonly text: Template;
  /** The moves that it lets its holder make. */
  readonly moves?: readonly Move<G>[];
  /** It works even while the module is broken, or the companion or vehicle is out of action. */
  readonly always?: boolean;
};

/** A meter, box or name on a card. With a `position`, it belongs to the second or third ability. */
type CardField = Shape & Pick<Field, 'label' | 'readOnly' | 'internal' | 'shared'> & { readonly position?: 2 | 3 };

type CardFields = Readonly<Record<string, CardField>>;

/** The fields that a card has for being of its category. */
type UsualValues = {
  readonly companion: { readonly name: string; readonly health: number; readonly out: boolean };
  readonly module: { readonly broken: boolean };
};

type Prefixed<Id extends string, Values> = {
  readonly [Key in keyof Values & string as `${Id}-${Key}`]: Values[Key];
};

/** The values of a card's fields, by their full names. Cards with none share one type, which spares the compiler. */
type OwnValues<Id extends string, Category, Own> = (Category extends keyof UsualValues
  ? Prefixed<Id, UsualValues[Category]>
  : unknown) &
  (CardFields extends Own ? unknown : Prefixed<Id, { readonly [Key in keyof Own]: ValueOf<Own[Key]> }>);

export type CardDefinition<G extends CardVocabulary> = Asset & {
  readonly name: Template;
  readonly requirement?: Template;
  /** A companion's full health. */
  readonly health?: number;
  /** By the end of each name: `ammo` on the card `archer` is `archer-ammo`. They are on the sheet that holds the card. */
  readonly fields?: CardFields;
  readonly abilities: readonly [CardAbility<G>, CardAbility<G>, CardAbility<G>];
  /** Benefits that wait on someone's sheet, an ally's too: `grant` gives one, and `revoke` takes it back. */
  readonly benefits?: readonly Ability<G>[];
  readonly rolls?: Readonly<Record<string, RollKind>>;
};

/** A card, taken apart into what the rules hold. */
export interface Card {
  readonly entry: Asset;
  readonly sheet: 'character' | 'ship';
  readonly fields: Fields;
  readonly abilities: readonly Ability[];
  readonly moves: readonly Move[];
  readonly rolls: Readonly<Record<string, RollKind>>;
  readonly operations?: Readonly<Record<string, Operation>>;
  readonly queries?: Readonly<Record<string, Operation>>;
}

const GROUPS: Record<Asset['category'], Template> = {
  path: 'Paths',
  companion: 'Companions',
  deed: 'Deeds',
  'command-vehicle': 'Command vehicle',
  'support-vehicle': 'Support vehicles',
  module: 'Modules',
};

/** The parts of an ability that a player may mute, to apply them by hand. */
const MUTABLE = ['modifiers', 'offers', 'reactions', 'hooks', 'amends', 'adjusts'] as const;

/** What every companion and every module has, and the flag that switches a card off. */
function usualFor({
  id,
  name,
  category,
  health = 0,
}: Pick<CardDefinition<CardVocabulary>, 'id' | 'name' | 'category' | 'health'>): {
  fields?: Record<string, CardField>;
  off?: string;
} {
  if (category === 'module') return { fields: { broken: { type: 'flag', label: 'Broken' } }, off: `${id}-broken` };
  if (category.endsWith('vehicle')) return { off: 'crippled' };
  if (category !== 'companion') return {};
  return {
    fields: {
      name: { type: 'text', label: 'Name' },
      // The log names a field by its label, where these must not pass for the owner's.
      health: { type: 'number', label: `${name} health`, min: 0, max: health, default: health },
      out: { type: 'flag', label: `${name} out of action` },
    },
    off: `${id}-out`,
  };
}

function build({
  health,
  fields: own,
  abilities,
  benefits = [],
  rolls = {},
  ...entry
}: CardDefinition<CardVocabulary>): Card {
  const { id, name, category } = entry;
  const idAt = (position = 1) => (position > 1 ? `${id}-${position}` : id);
  const { fields: usual, off } = usualFor({ id, name, category, health });
  const fields = Object.entries({ ...usual, ...own }).map(([key, { position, ...field }]) => [
    `${id}-${key}`,
    { ...field, ability: idAt(position), group: name },
  ]);
  const printed = abilities.map(({ moves, always, if: condition, ...ability }, at) => {
    const conditions = [off && !always && { not: `$actor.${off}` }, condition].filter(Boolean) as Expression[];
    return {
      id: idAt(at + 1),
      name: at ? `${name} ${at + 1}` : name,
      group: GROUPS[category],
      ...(MUTABLE.some((part) => ability[part]) && { optional: true }),
      ...ability,
      ...(conditions.length && { if: conditions.length > 1 ? { all: conditions } : conditions[0] }),
      ...(moves && { grants: moves.map((move) => move.id) }),
    };
  });
  return {
    entry: category === 'module' ? { repairs: [{ field: `${id}-broken`, points: 2 }], ...entry } : entry,
    sheet: category === 'module' || category.endsWith('vehicle') ? 'ship' : 'character',
    fields: Object.fromEntries(fields),
    abilities: [...printed, ...benefits.map((benefit) => ({ group: 'Waiting benefits', ...benefit }))] as Ability[],
    moves: abilities.flatMap(({ moves = [] }) =>
      moves.map((move) => ({ group: name, learned: true, ...move })),
    ) as Move[],
    rolls,
  };
}

/** Defines a card. The compiler learns the card's fields from its id, category and `fields`, and checks its steps against them. */
export type DefineCard<Operations = unknown, Queries = unknown> = <
  Id extends string,
  Category extends Asset['category'],
  const Own extends CardFields = CardFields,
>(
  definition: { readonly id: Id; readonly category: Category; readonly fields?: Own } & NoInfer<
    CardDefinition<CardVocabulary<Operations, Queries, OwnValues<Id, Category, Own>>>
  >,
) => Card;

/** Defines an asset card. */
export const card: DefineCard = (definition) => build(definition as never);

/** Returns a `card` whose cards may also use these operations and queries, and bring them to the rules. */
export function cardWith<Operations extends object, Queries extends object>(
  operations: Operations,
  queries: Queries,
): DefineCard<Operations, Queries> {
  return (definition) => ({ ...build(definition as never), operations, queries }) as Card;
}
