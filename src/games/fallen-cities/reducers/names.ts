import { conform } from '../../../core/conform.js';
import { refuse } from '../../../core/errors.js';

/** The name, trimmed. A missing or blank one is refused. */
export function named(name: string | undefined, key: string): string {
  if (name === undefined) refuse('missing-argument', `Give the ${key}.`, [key]);
  const trimmed = (conform({ type: 'text' }, name, [key]) as string).trim();
  return trimmed || refuse('blank-name', `The ${key} is blank. Write something.`, [key]);
}

/** Names match whatever their case, spacing and punctuation: `Harm & Heal`, `harm-heal` and `Harm and Heal` are one. */
export function isSameName(first: string, second: string): boolean {
  return keyOf(first) === keyOf(second);
}

function keyOf(name: string): string {
  return name.toLowerCase().replace(/\b(?:and|or)\b|[\s\p{P}]/gu, '') || name;
}
