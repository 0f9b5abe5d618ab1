import { whole } from '../../../core/checks.js';
import { type Content, entriesOf, type Named, PRINTED, type PrintedCatalog } from '../../../core/content.js';
import { refuse } from '../../../core/errors.js';
import { byId } from '../../../core/json.js';
import type { Character } from '../state.js';

export const MAX_TRUST = 5;

const NAMES = ['Distrusted', 'Suspected', 'Doubted', 'Trusted', 'Respected', 'Esteemed'];

/** Each level is the name for that much Trust or more. */
export const LEVELS: PrintedCatalog<Named & { readonly trust: number }> = {
  id: 'levels',
  noun: 'level',
  entries: byId(NAMES.map((name, trust) => ({ id: name.toLowerCase(), name, trust }))),
};

/** The name of the highest level that the character's Trust reaches. Of two at the same Trust, the later counts. */
export function trustLevel({ trust }: Character, rules: Content = PRINTED): string {
  const levels = Object.values(entriesOf(rules, LEVELS));
  const reached = levels.filter((level) => level.trust <= trust).sort((a, b) => a.trust - b.trust);
  return reached.at(-1)?.name ?? '';
}

/** Raises Trust, up to 5. */
export function gainTrust(character: Character, amount: number): Character {
  return { ...character, trust: Math.min(MAX_TRUST, character.trust + whole(amount, 'amount')) };
}

/** Spends Trust for good. It refuses more than the character holds. */
export function burnTrust(character: Character, amount: number): Character {
  return pay(character, amount, 'burn');
}

/**
 * Moves Trust to `wagered`, where it waits for `returnWager` or `loseWager`. It refuses more than the character holds.
 *
 * @example
 * ```ts
 * import { returnWager, sampleGame, wagerTrust } from 'starmoves/starscape';
 *
 * const staked = wagerTrust(sampleGame().characters.ines!, 2); // trust 1, wagered 2
 * returnWager(staked, 2); // trust 3, wagered 0
 * ```
 */
export function wagerTrust(character: Character, amount: number): Character {
  return { ...pay(character, amount, 'wager'), wagered: character.wagered + amount };
}

/** Gives back wagered Trust: all of it, unless an amount is given. What has already come back does not come twice. */
export function returnWager(character: Character, amount = character.wagered): Character {
  const staked = Math.min(character.wagered, whole(amount, 'amount'));
  return gainTrust({ ...character, wagered: character.wagered - staked }, staked);
}

/** Forfeits wagered Trust: all of it, unless an amount is given. What has already come back comes off Trust again. */
export function loseWager(character: Character, amount = character.wagered): Character {
  const staked = Math.min(character.wagered, whole(amount, 'amount'));
  return { ...character, wagered: character.wagered - staked, trust: Math.max(0, character.trust - (amount - staked)) };
}

export function pay(character: Character, amount: number, verb: string): Character {
  const { name, trust } = character;
  if (whole(amount, 'amount') > trust) {
    refuse('not-enough-trust', `${name} holds ${trust} Trust, and cannot ${verb} ${amount}.`, ['amount']);
  }
  return { ...character, trust: trust - amount };
}
