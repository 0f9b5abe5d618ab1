import { whyNot } from '../../../core/errors.js';
import type { Shapes } from '../../../core/fields.js';
import type { Values } from '../../../core/json.js';
import { own } from '../../../core/json.js';
import type { Text } from '../../../core/phrase.js';
import { render } from '../../../core/phrase.js';
import { type Context as AnyContext, operationsOn } from '../../../engine/context.js';
import type { Block as AnyBlock } from '../../../format/steps.js';
import type { events } from '../content/events.js';
import type { Block } from '../moves/define.js';
import { isDead } from '../reducers/crew/harm.js';
import { entryName } from '../reducers/names.js';
import type { Character, ImpulseDriveSheets } from '../state.js';

export type Context = AnyContext<ImpulseDriveSheets, typeof events>;

export const operation = operationsOn<ImpulseDriveSheets, typeof events>();

/**
 * Has steps run next, checked by the compiler as a move's are. Call it as a statement: the type of steps comes from
 * that of the operations, so an operation that returned this call would depend on itself.
 */
export function follow(game: Context, steps: Block, vars?: Values): void {
  game.follow(steps as AnyBlock, vars);
}

export const number = { type: 'number', min: 0 } as const;
export const text = { type: 'text' } as const;
export const flag = { type: 'flag', default: false } as const;
export const maybeText = { type: 'text', optional: true } as const;
export const assigner = { ...maybeText, label: 'systems picked by' } as const;
export const texts = { type: 'list', of: text } as const;
export const maybeTexts = { ...texts, default: [] } as const;
/** Harm, Calamity and damage are placed a point at a time, so there is a limit to one blow. */
export const points = { amount: { ...number, max: 1000 } } as const satisfies Shapes;

/** The subject, if that is a living character. The game master rolls for enemy ships, and has no sheet. */
export function living(game: Context, id: string | undefined = game.subject): Character | undefined {
  const character = own(game.state.characters, id);
  return character && !isDead(character) ? character : undefined;
}

export function asksFewer(game: Context): boolean {
  return game.get('settings.fewerQuestions') === true;
}

/** An option that a query supplies. */
export type Supplied = { readonly id: string; readonly label: Text; readonly closed?: Text; readonly spends?: boolean };

export function option(id: string, label: Text, closed?: Text): Supplied {
  return closed ? { id, label, closed } : { id, label };
}

/** An option for a piece of gear, a system, some cargo or an archetype move. */
export function named(entry: { key: string; id?: string; name: string }, closed?: Text): Supplied {
  return option(entry.key, entryName(entry), closed);
}

/** Where one question places several points, the id of the nth on the same thing: `helm`, then `helm#2`. */
export function nth(id: string, count: number): string {
  return count > 1 ? `${id}#${count}` : id;
}

/** What a pick from such a question puts its point on. */
export function placeOf(pick: string): string {
  return pick.replace(/#\d+$/, '');
}

/** Runs `act`. If the state has changed since the player chose it and it is now refused, reports why and carries on. */
export function unlessTooLate(game: Context, act: () => void): void {
  const reason = whyNot(act);
  if (reason) game.report('too-late', reason, { reason: render(reason) });
}
