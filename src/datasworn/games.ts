import type { Expression } from '../format/expressions.js';
import type { Step } from '../format/steps.js';
import type { Conversion } from './conversion.js';

/** A kind of progress track that a game's sheets keep: how a move asks which one, and how full that one is. */
interface Track {
  readonly param: string;
  readonly label: string;
  readonly from: Expression;
  readonly score: Expression;
}

/** How an imported move reaches into a game. */
interface Adapter {
  /** By Datasworn's name for the kind. */
  readonly tracks: ReadonlyMap<string, Track>;
  /** In a fight, puts the character in control or out of it. */
  position(inControl: boolean): Step;
}

const starforge: Adapter = {
  tracks: new Map([
    ['Vow', { param: 'vow', label: 'Which vow?', from: '$vows', score: { 'vow-progress': '$vow' } }],
    ['Combat', { param: 'target', label: 'Which foe?', from: '$standing-foes', score: '$target.progress' }],
  ]),
  position: (inControl) => ({ if: '$actor.inFight', then: { 'settle-initiative': inControl ? 'strong-hit' : 'miss' } }),
};

export const ADAPTERS = new Map([['starforge', starforge]]);

export function gameOf({ rules }: Conversion): Adapter {
  return ADAPTERS.get(rules.id) as Adapter;
}
