import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { AnyRules, Input, Phrase, Seat, State } from 'starmoves';
import { type Language, translate } from 'starmoves/text';
import { send } from '../actions.js';
import type { Tongue } from '../languages.js';

/** What one person sees and can do. The game master's screen and a player's are drawn by the same components. */
export interface Screen {
  readonly rules: AnyRules;
  readonly state: State;
  /** A player's seat. The game master has none. */
  readonly seat?: Seat;
  readonly language?: Language;
  /** The language's tag, for `lang`. */
  readonly lang: string;
  /** Puts a label, a name or a phrase of the rules in the reader's language. */
  say(text: string | Phrase): string;
  /** Returns whether the rules took the input. */
  send(input: Input): boolean;
}

export const ScreenContext = createContext<Screen | undefined>(undefined);

export function screenFor(rules: AnyRules, state: State, { messages: language, tag }: Tongue, seat?: Seat): Screen {
  return {
    rules,
    state,
    seat,
    language,
    lang: tag,
    say: (text) => translate(rules, text, { language }),
    send: (input) => send(input, seat),
  };
}

export function useScreen(): Screen {
  const screen = useContext(ScreenContext);
  if (!screen) throw new Error('No game is open.');
  return screen;
}
