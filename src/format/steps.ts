import type { Outcome } from '../dice/faces.js';

/**
 * A value in a move. Text that starts with `$` names a variable, a field or a query (`$amount`,
 * `$target.health`, `$allies`); an object calls a query (`{ 'at-least': ['$actor.trust', 3] }`);
 * anything else stands for itself. As a condition, `null`, `false`, `0`, `''` and `[]` are false.
 */
export type Expression =
  null | boolean | number | string | readonly Expression[] | { readonly [query: string]: Expression };

/** Text for people, in which `{amount}` or `{target.name}` is filled in. */
export type Template = string;

/** One step or several. Bare text is a note. */
export type Block = Template | Step | readonly (Template | Step)[];

/** What must hold for a move or an option to be open: a condition, or that an operation would be allowed. */
export type Need = { readonly that: Expression; readonly else: Template } | { readonly can: OperationStep };

/** One need or several. The first that fails gives the reason. */
export type Needs = Need | readonly Need[];

/** One option of a choice. `needs` shows it closed, with the reason; a false `if` leaves it out. */
export interface OptionSpec {
  readonly id: string;
  readonly label: Template;
  readonly if?: Expression;
  readonly needs?: Needs;
  readonly do?: Block;
}

export interface Question {
  /** Who answers: the actor unless it says otherwise. Given several characters, a choice is a vote. */
  readonly who?: Expression;
  /** The reply that the prompt suggests. */
  readonly default?: Expression;
  /** The end of the prompt's `key`, where the variable's name or the options' ids will not do. */
  readonly key?: string;
}

export interface Choices {
  /** Printed options. Bare text is an id that is its own label. */
  readonly options?: readonly (string | OptionSpec)[];
  /** More options, from the game: a list of ids, or of `{ id, label, closed }`. */
  readonly from?: Expression;
}

/** How many to pick: a number, or the least and the most. */
export type Count = Expression | readonly [Expression, Expression];

/** Asks for picks, then does each picked option in printed order. `as` holds the id when `choose` is 1, and otherwise a list. */
export interface ChooseStep extends Question, Choices {
  readonly choose: Count;
  readonly text?: Template;
  readonly as?: string;
}

export type Asked =
  | { readonly type: 'number'; readonly min?: Expression; readonly max: Expression }
  | { readonly type: 'text' }
  | { readonly type: 'flag' };

/** Asks for a number, some text, or a yes or no. */
export type AskStep = Question & Asked & { readonly ask: Template; readonly as: string };

export interface ChoiceParam extends Choices {
  readonly type: 'choice';
  /** How many to pick. With any count but 1, the argument is a list. */
  readonly count?: Count;
  /** Why the move is closed when there are no options at all. */
  readonly none?: Template;
}

/** An argument of a move. One that the request leaves out is asked for. */
export type Param = Question &
  (Asked | ChoiceParam) & {
    readonly label: Template;
    /** Never asked: left out, it takes its `default`, or `null`. */
    readonly optional?: boolean;
    /** Added to the message when an argument is refused: the rule that limits it. */
    readonly why?: Template;
    /** Asked only while this holds. */
    readonly if?: Expression;
  };

/** A modifier whose size, or whether it applies at all, is worked out at the time of the roll. */
export interface ModifierSpec {
  readonly source?: Template;
  readonly if?: Expression;
  readonly add?: Expression;
  readonly advantage?: Expression;
  readonly disadvantage?: Expression;
}

/** What follows a roll. `hit` runs first on any hit. A `critical` block opens the 13+ band, and runs after `strong-hit`. */
export type Outcomes = { readonly [Band in Outcome | 'hit']?: Block };

/** Rolls, lets anyone react, then does the outcome's block. It sets `$outcome`, `$match` and `$rolled`, the stat. */
export interface RollStep extends Outcomes {
  /** The name of a stat, a number, or a query that gives `{ source, add, stat }`. */
  readonly roll: Expression;
  /** Which of the game's rolls to use, if not its first. */
  readonly using?: string;
  readonly modifiers?: readonly ModifierSpec[];
  /** Holds the total. */
  readonly as?: string;
}

/** Rolls plain dice, such as `1d6`, and keeps the total. */
export interface DiceStep {
  readonly dice: string;
  readonly as: string;
  readonly text?: Template;
}

/** Rolls on a table and does the row's block, in which `$match` says whether the dice were doubles. */
export interface TableStep {
  readonly table: Expression;
  /** Holds the row's id, or its text if it has none. */
  readonly as?: string;
}

/** Makes another move. Outcome blocks here run when that move's roll settles, ahead of its own. */
export interface MoveStep extends Outcomes {
  readonly move: Expression;
  /** Its arguments, `target` and `ship` among them. Those left out are asked for. */
  readonly with?: { readonly [param: string]: Expression };
  /** Who makes it, if not the actor. Given a list, each does in turn. */
  readonly on?: Expression;
  readonly modifiers?: readonly ModifierSpec[];
}

/** Does one block or the other. */
export interface IfStep {
  readonly if: Expression;
  readonly then?: Block;
  readonly else?: Block;
}

/** Does a block once for each entry of a list, or a number of times. */
export interface EachStep {
  readonly each: Expression;
  readonly as?: string;
  readonly do: Block;
}

/** Tells the table something, and changes nothing. `event` gives the event a type of its own: `<game>:<event>`. */
export interface NoteStep {
  readonly note: Template;
  readonly event?: string;
}

/** Names values for later steps. */
export interface LetStep {
  readonly let: { readonly [name: string]: Expression };
}

/** Ends the move that it runs in. */
export interface StopStep {
  readonly stop: true;
}

/**
 * Applies one of the game's operations: `{ harm: 1 }`. The value is its first argument, or `true` if it takes
 * none. `with` holds its other arguments, `on` says to whom (one sheet or a list), and `as` keeps its result.
 */
export type OperationStep = { readonly [operation: string]: Expression };

/** The steps that moves are made of. Stored moves hold them, so this set is only ever added to. */
export type Step =
  | RollStep
  | DiceStep
  | ChooseStep
  | AskStep
  | TableStep
  | MoveStep
  | IfStep
  | EachStep
  | NoteStep
  | LetStep
  | StopStep
  | OperationStep;
