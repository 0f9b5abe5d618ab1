import { quote, refuse } from '../core/errors.js';
import type { Sheets, State } from '../core/sheets.js';
import type { OddsOptions } from './policy.js';

/** What a question about a state may return. */
export type Answer = string | number | boolean;

/** Something for each answer that came up, keyed by the answer as text. One that never did is absent. */
export type Answers<A extends Answer, T> = { readonly [Key in A extends boolean ? `${A}` : A]?: T };

/** The options of whatever plays moves to their end. */
export interface QuestionOptions<S extends Sheets = Sheets, A extends Answer = Answer> extends OddsOptions<S> {
  /** What you want to know of the final state. */
  question(state: State<S>): A;
}

/** The question, with each answer checked and turned into a key. */
export function checkQuestion({ question }: QuestionOptions): (state: State) => string {
  if (typeof question !== 'function') {
    refuse('wrong-type', `question must be a function of the final state, not ${quote(question)}.`, ['question']);
  }
  return (state) => {
    const answer = question(state);
    if (typeof answer === 'string' || typeof answer === 'boolean' || Number.isFinite(answer)) return String(answer);
    return refuse('wrong-type', `question must return text, a number or a boolean, not ${quote(answer)}.`, [
      'question',
    ]);
  };
}
