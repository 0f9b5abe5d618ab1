import type { CharacterBasics } from '../../core/basics.js';
import { own, type Values } from '../../core/json.js';
import { memo, memoOfText } from '../../core/memo.js';
import { phrase, type Template, type Text } from '../../core/phrase.js';
import type { Move } from '../../format/move.js';
import type { AnyRules, Predicate } from '../rules.js';
import { isServedBy } from '../sheets/abilities.js';
import type { Scope } from './scope.js';

/** Why a character cannot start a move, or react, of their own accord. */
export function whyUnable(rules: AnyRules, character: Values, move?: Move): Predicate | undefined {
  return rules.gone?.(character) ?? (character.away ? 'is away' : rules.unable?.(character, move));
}

/** For each learned move, the abilities that teach it. */
const teaching = memo((rules: AnyRules) =>
  memoOfText(
    (move) => new Set(Object.values(rules.abilities).filter(({ id, grants }) => id === move || grants?.includes(move))),
  ),
);

/** Why this actor cannot make this move, whatever its arguments. A knock-on move befalls even those who cannot act. */
export function whyBarred({ rules, state, actor }: Scope, move: Move, chained: boolean): Text | undefined {
  const character = own(state.characters, actor) as CharacterBasics | undefined;
  if (!character) return undefined;
  const { name } = character;
  const unable = chained ? rules.gone?.(character) : whyUnable(rules, character, move);
  if (unable) return phrase(sentenceOf(unable), { name });
  if (move.learned) {
    const ship = rules.aboard?.(character) ?? '';
    const among = teaching(rules)(move.id);
    if (!isServedBy(rules, state, actor, own(state.ships, ship) && ship, (ability) => among.has(ability)))
      return phrase('{name} has not learned {move}.', { name, move: phrase(move.name) });
  }
  if (!move.once || !own(character.used, move.id)) return undefined;
  return phrase(
    move.once === 'scene'
      ? '{name} has already used {move} this scene.'
      : '{name} has already used {move} this session.',
    { name, move: phrase(move.name) },
  );
}

/** The whole template that a predicate stands for, as in `{name} is dead.` */
export function sentenceOf(predicate: Predicate): Template {
  return `{name} ${predicate}.`;
}

/** Records the use of a move or reaction that is allowed once a scene or once a session. */
export function useUp(scope: Scope, { id, once }: Pick<Move, 'id' | 'once'>): void {
  if (once && scope.kindOf(scope.actor)) scope.edit({ used: { ...(scope.read('used') as Values), [id]: once } });
}
