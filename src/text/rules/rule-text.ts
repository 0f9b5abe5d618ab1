import { own } from '../../core/json.js';
import type { AnyRules } from '../../engine/rules.js';
import type { Move } from '../../format/move.js';
import type { MoveText, RuleText } from '../../format/rule-text.js';
import { ruleText as fallenCities } from '../../games/fallen-cities/content/rule-text.js';
import { ruleText as impulseDrive } from '../../games/impulse-drive/content/rule-text.js';
import { ruleText as starforge } from '../../games/starforge/content/rule-text.js';
import { ruleText as starforged } from '../../games/starforged/content/rule-text.js';
import { ruleText as starscape } from '../../games/starscape/content/rule-text.js';

const RULE_TEXT: Readonly<Record<string, RuleText>> = {
  'fallen-cities': fallenCities,
  'impulse-drive': impulseDrive,
  starforge,
  starforged,
  starscape,
};

/** The words that a built-in game has for its own rules. */
export function ruleTextOf(rules: Pick<AnyRules, 'id'>): RuleText {
  return own(RULE_TEXT, rules.id) ?? {};
}

/** Whether a move, an ability or a table is as its game has it: no pack has added or replaced it. */
export function isBuiltIn(rules: AnyRules, list: 'moves' | 'abilities' | 'tables', id: string): boolean {
  return !id.includes(':') && !rules.packs.some(({ replaces }) => replaces?.includes(`${list}.${id}`));
}

/** The game's words for a move, as long as the move still does and says what they were written for. */
export function moveTextOf(rules: AnyRules, move: Move): MoveText {
  const { name: _name, trigger: _trigger, text: _text, group: _group, ...steps } = move;
  const isReworded = (value: unknown): boolean =>
    typeof value === 'string' ? !!own(rules.originals, value) : Object.values(value ?? {}).some(isReworded);
  const applies = isBuiltIn(rules, 'moves', move.id) && !isReworded(steps);
  return (applies && own(ruleTextOf(rules).moves, move.id)) || {};
}
