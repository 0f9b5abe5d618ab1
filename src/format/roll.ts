import type { Template } from '../core/phrase.js';

/**
 * A pack's own kind of roll, which a move names in `using`. Its dice are notation, in which `{pool}` stands for the
 * stat and other modifiers, as in `{pool}d6kh1`. Without `{pool}`, they are added to the total.
 */
export interface RollSpec {
  readonly id: string;
  readonly name: Template;
  /** Every move that names no other kind of roll uses this one. */
  readonly usual?: boolean;
  readonly dice: string;
  /** The dice for a pool of 0 or less. One die, if left out. */
  readonly empty?: string;
  /** The dice with Advantage, and with Disadvantage. Left out, they make no difference. */
  readonly advantage?: string;
  readonly disadvantage?: string;
  /** The total is the number of dice that show at least this. */
  readonly successes?: number;
  /** The least total for each outcome. */
  readonly 'weak-hit'?: number;
  readonly 'strong-hit': number;
  /** With `twice`: two dice that would each be a strong hit. Only a move with a `critical` block has this outcome. */
  readonly critical?: number | 'twice';
}
