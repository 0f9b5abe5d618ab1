import { conform } from '../../../core/conform.js';
import type { Content } from '../../../core/content.js';
import { refuse } from '../../../core/errors.js';
import { own } from '../../../core/json.js';
import { memoOfText } from '../../../core/memo.js';
import { phrase, type Template } from '../../../core/phrase.js';

/** The name, trimmed. A missing or blank one is refused. */
export function named(name: string | undefined, key: Template): string {
  if (name === undefined) refuse('missing-argument', phrase('Give the {what}.', { what: phrase(key) }), [key]);
  const trimmed = (conform({ type: 'text' }, name, [key]) as string).trim();
  return trimmed || refuse('blank-name', phrase('The {what} is blank. Write something.', { what: phrase(key) }), [key]);
}

/** Names match whatever their case, spacing and punctuation: `Harm & Heal`, `harm-heal` and `Harm and Heal` are one. */
export function isSameName(first: string, second: string): boolean {
  return keyOf(first) === keyOf(second);
}

const keyOf = /* @__PURE__ */ memoOfText(
  (name) => name.toLowerCase().replace(/\b(?:and|or)\b|[\s\p{P}]/gu, '') || name,
  1000,
);

/** A name or a group as it was first written. Rules go by that, so a pack that translates it changes no rule. */
export function original(
  rules: Content & { readonly originals?: Readonly<Record<string, string>> },
  text: string,
): string {
  return own(rules.originals, text) ?? text;
}

/** The groups that Advance and the Rift pick abilities from. A pack's ability joins one by naming it as its `group`. */
export const GROUPS = { tags: 'Tags', advancedMoves: 'Advanced moves', powers: 'Rift powers' } as const;

/** The ids of the abilities in a group, with whatever packs have added to it. Without rules, the `printed` ones. */
export function idsInGroup(rules: Content, group: string, printed: readonly string[] = []): readonly string[] {
  if (!rules.abilities) return printed;
  const isIn = (ability: { readonly group?: string }) => original(rules, ability.group ?? '') === group;
  return Object.values(rules.abilities)
    .filter(isIn)
    .map(({ id }) => id);
}

/** The basic moves that the chapter names without printing them. */
export const BASIC_MOVES: readonly Template[] = [
  'Command',
  'Convince',
  'First Aid',
  'Freak Out',
  'Hardway',
  'Harm',
  'Heal',
  'Help/Hinder',
  "I'm a Teapot",
  'Market',
  'Read a Face',
  'Read a Site',
  'Recover Comms',
  'Rift Salt',
  'Salvage',
  'Setting a Device',
  'Withdrawal',
];
