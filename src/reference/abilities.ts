import { signed } from '../core/text.js';
import type { AbilityModifier, Applies, Hook, Reaction } from '../format/ability.js';
import type { Ability, AnyRules } from '../index.js';
import { clause } from './clauses.js';
import { anchor, type Item, list, type Section } from './document.js';
import { creditParts, textParts } from './moves.js';
import { effectNoun } from './nouns.js';
import { led, ledOn } from './said.js';
import { blockItems } from './steps.js';
import { capital, joined, limitWords, movesWords, sentence } from './values.js';
import { fieldWord, newVoice, type Voice } from './voice.js';

const MOMENTS = {
  start: 'At the start of',
  end: 'At the end of',
  roll: 'After you roll',
  hit: 'On any hit with',
  'strong-hit': 'On a strong hit with',
  critical: 'On a critical with',
  'weak-hit': 'On a weak hit with',
  miss: 'On a miss with',
} as const satisfies Record<Hook['on'], string>;

const WHOSE = { allies: "an ally's roll", anyone: "anyone's roll" };

/** One ability: its author's words, then what the rules make of it. */
export function abilitySection(rules: AnyRules, ability: Ability): Section {
  const { id, name, text, modifiers = [], reactions = [], hooks = [], adjusts = {} } = ability;
  const granted = [...new Set([id, ...(ability.grants ?? [])])].flatMap((move) =>
    rules.moves[move]?.learned ? rules.moves[move] : [],
  );
  const items: Item[] = [
    ...granted.map(
      (move): Item => ({
        text: ['You can make the move ', { style: 'link', text: move.name, to: anchor('move', move.id) }, '.'],
      }),
    ),
    ...Object.entries(adjusts).map(([field, amount]) => ({
      text: [`${signed(amount)} to ${fieldWord(rules, field)}.`],
    })),
    ...modifiers.map((modifier) => modifierItem(newVoice(rules), modifier)),
    ...reactions.map((reaction) => reactionItem(newVoice(rules), reaction)),
    ...hooks.map((hook) => hookItem(newVoice(rules), hook)),
  ];
  const parts = [...textParts(newVoice(rules), text), ...list(items), ...creditParts(ability.credit)];
  return { title: name, id: anchor('ability', id), card: true, parts };
}

function conditionOf(voice: Voice, applies: Applies): string {
  return applies.if === undefined ? '' : `, if ${clause(voice, applies.if)}`;
}

function modifierItem(voice: Voice, modifier: AbilityModifier): Item {
  const { stat, add, advantage, disadvantage } = modifier;
  const effect = effectNoun(voice, { add, advantage, disadvantage });
  const orders = [stat && `roll +${fieldWord(voice.rules, stat)} instead`, effect && `take ${effect}`].filter(
    Boolean,
  ) as string[];
  const limit = limitWords(voice.rules, modifier) + conditionOf(voice, modifier);
  return { text: [sentence(`${limit.replace(/^,? /, '') || 'on every roll'}, ${joined(orders)}`)] };
}

function reactionItem(voice: Voice, reaction: Reaction): Item {
  const { when = 'before or after', to, once, limit = 1 } = reaction;
  const often = once
    ? `, once a ${once}`
    : limit >= 20
      ? ', as often as you like'
      : limit > 1
        ? `, up to ${limit} times`
        : '';
  const moment = `${capital(when)} ${to ? WHOSE[to] : 'your roll'}${limitWords(voice.rules, reaction)}${often}${conditionOf(voice, reaction)}`;
  return led([`${moment}, you may:`], blockItems(voice, reaction.do));
}

function hookItem(voice: Voice, hook: Hook): Item {
  const { rules } = voice;
  const moves = hook.moves ? movesWords(rules, hook.moves) : 'any move';
  return ledOn(
    `${MOMENTS[hook.on]} ${moves}${limitWords(rules, { stats: hook.stats })}${conditionOf(voice, hook)}`,
    blockItems(voice, hook.do),
  );
}
