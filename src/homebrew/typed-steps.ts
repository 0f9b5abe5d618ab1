import type { Kind } from '../core/sheets.js';
import type { Outcome } from '../dice/faces.js';
import type { commonOperations } from '../engine/common/operations.js';
import type { OperationsOf } from '../engine/context.js';
import type { Game } from '../engine/rules.js';
import type { Ability, AbilityModifier, Hook, Reaction } from '../format/ability.js';
import type { Move, Row, Table } from '../format/move.js';
import type {
  AskStep,
  ChooseStep,
  DiceStep,
  Expression,
  LetStep,
  ModifierSpec,
  NoteStep,
  OptionSpec,
  StopStep,
  TableStep,
} from '../format/steps.js';

/** A value that is worked out in play: a `$variable`, or a query. */
type Dynamic = `$${string}` | { readonly [query: string]: Expression };

/** An id from a pack, which the compiler cannot know. */
type PackId = `${string}:${string}`;

type KeysOf<T, Of> = T extends unknown
  ? { [K in keyof T]-?: NonNullable<T[K]> extends Of ? K : never }[keyof T] & string
  : never;
type ValueIn<T, Key> = T extends unknown ? (Key extends keyof T ? T[Key] : never) : never;
type Stat<G extends Game> = KeysOf<G['character' | 'ship' | 'crew' | 'derived'], number> | PackId;
type Amounts<G extends Game> = { readonly [Name in KeysOf<G[Kind], number> | PackId]?: number | Dynamic };
type Settings<G extends Game> = {
  readonly [Name in KeysOf<G[Kind], unknown> | PackId]?:
    | (Name extends PackId ? Expression : ValueIn<G[Kind], Name>)
    | Dynamic;
};

type Argument<T> = Dynamic | (T extends readonly (infer Item)[] ? readonly Argument<Item>[] : T);

/** Types do not say which argument comes first, so the step's own value may be that of any. */
type Call<Name extends PropertyKey, Args> = {
  readonly [Key in Name]:
    | (Partial<Args> extends Args ? true : never)
    | ([keyof Args] extends [never] ? never : Argument<NonNullable<Args[keyof Args]>>);
} & { readonly with?: { readonly [Key in keyof Args]?: Argument<Args[Key]> } };

/** The arguments of the operations that every game has, other than `gain`, `lose` and `set`. */
type CommonOperations = Omit<OperationsOf<typeof commonOperations>, 'gain' | 'lose' | 'set'>;

type Calls<Operations> = { [Name in keyof Operations]: Call<Name, Operations[Name]> }[keyof Operations];

/** Rules whose operations the compiler does not know, such as those with packs, take any. */
type OperationCall<G extends Game> = G extends { readonly operations: infer Operations }
  ? (
      | Calls<Operations & CommonOperations>
      | { readonly gain: Amounts<G> }
      | { readonly lose: Amounts<G> }
      | { readonly set: Settings<G> }
    ) & {
      readonly on?: Expression;
      readonly as?: string;
    }
  : { readonly [operation: string]: Expression };

type Need<G extends Game> = { readonly that: Expression; readonly else: string } | { readonly can: OperationCall<G> };
type Needs<G extends Game> = Need<G> | readonly Need<G>[];
type Outcomes<G extends Game> = { readonly [Band in Outcome | 'hit']?: BlockOf<G> } & {
  readonly modifiers?: readonly ModifierSpec[];
};
type Roll<G extends Game> = Outcomes<G> & {
  readonly roll: Stat<G> | number | Dynamic;
  readonly using?: string;
  readonly as?: string;
};
type Option<G extends Game> = Omit<OptionSpec, 'do' | 'needs'> & {
  readonly needs?: Needs<G>;
  readonly do?: BlockOf<G>;
};

type StepOf<G extends Game> =
  | string
  | Roll<G>
  | (Omit<ChooseStep, 'options'> & { readonly options?: readonly (string | Option<G>)[] })
  | (Outcomes<G> & {
      readonly move: string | Dynamic;
      readonly with?: { readonly [param: string]: Expression };
      readonly on?: Expression;
    })
  | { readonly if: Expression; readonly then?: BlockOf<G>; readonly else?: BlockOf<G> }
  | { readonly each: Expression; readonly as?: string; readonly do: BlockOf<G> }
  | DiceStep
  | AskStep
  | TableStep
  | NoteStep
  | LetStep
  | StopStep
  | OperationCall<G>;

/** Steps in which the compiler checks a game's stats, fields, operations and their arguments. */
export type BlockOf<G extends Game> = StepOf<G> | readonly StepOf<G>[];

/** A move for one game, less its id and parameters. */
export type MoveBody<G extends Game> = Omit<Move, 'id' | 'params' | 'needs' | 'do' | 'after' | keyof Roll<G>> &
  Partial<Roll<G>> & { readonly needs?: Needs<G>; readonly do?: BlockOf<G>; readonly after?: BlockOf<G> };

type Doing<Part, G extends Game> = Omit<Part, 'do' | 'stats'> & {
  readonly stats?: readonly Stat<G>[];
  readonly do: BlockOf<G>;
};

/** An ability for one game. */
export type AbilityOf<G extends Game> = Omit<Ability, 'modifiers' | 'reactions' | 'hooks'> & {
  readonly modifiers?: readonly (Omit<AbilityModifier, 'stat' | 'stats'> & {
    readonly stat?: Stat<G>;
    readonly stats?: readonly Stat<G>[];
  })[];
  readonly reactions?: readonly Doing<Reaction, G>[];
  readonly hooks?: readonly Doing<Hook, G>[];
};

/** A table for one game. */
export type TableOf<G extends Game> = Omit<Table, 'rows'> & {
  readonly rows: readonly (Omit<Row, 'do'> & { readonly do?: BlockOf<G> })[];
};
