import { whyNot } from '../../../core/errors.js';
import type { Shapes } from '../../../core/fields.js';
import { own } from '../../../core/json.js';
import type { Text } from '../../../core/phrase.js';
import { type Context, operationsOn } from '../../../engine/context.js';
import type { Candidate } from '../../../engine/run/options.js';
import { isDead } from '../reducers/crew/harm.js';
import type { Character, ImpulseDriveSheets } from '../state.js';

export type Game = Context<ImpulseDriveSheets>;

export const operation = operationsOn<ImpulseDriveSheets>();

export const number = { type: 'number', min: 0 } as const;
export const text = { type: 'text' } as const;
export const flag = { type: 'flag', default: false } as const;
export const maybeText = { type: 'text', optional: true } as const;
export const assigner = { ...maybeText, label: 'systems picked by' } as const;
export const texts = { type: 'list', of: text } as const;
/** Harm, Calamity and damage are placed a point at a time, so there is a limit to one blow. */
export const points = { amount: { ...number, max: 1000 } } as const satisfies Shapes;

/** The subject, if that is a living character. The game master rolls for enemy ships, and has no sheet. */
export function living(game: Game, id: string | undefined = game.subject): Character | undefined {
  const character = own(game.state.characters, id);
  return character && !isDead(character) ? character : undefined;
}

export function isAwake(character: Character | undefined): boolean {
  return character !== undefined && !character.knockedOut && !character.inCryo;
}

/** An option, closed with the reducer's own reason if `act` would be refused. */
export function option(id: string, label: string, act?: () => unknown): Candidate & { label: string } {
  const closed = act && whyNot(act);
  return closed ? { id, label, closed } : { id, label };
}

export function named({ key, name }: { key: string; name: string }): Candidate & { label: string } {
  return { id: key, label: name };
}

/** Does what was settled before the dice. If the state has since ruled it out, says so, and lets the move go on. */
export function unlessTooLate(game: Game, act: () => void): void {
  const reason = whyNot(act);
  if (reason) game.report('too-late', '{reason}', { reason });
}
