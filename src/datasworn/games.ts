import type { Ability } from '../format/ability.js';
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
  /** What an ability adjusts to count as one impact. */
  readonly impact: Ability['adjusts'];
}

const starforge: Adapter = {
  tracks: new Map([
    ['Vow', { param: 'vow', label: 'Which vow?', from: '$vows', score: { 'vow-progress': '$vow' } }],
    ['Combat', { param: 'target', label: 'Which foe?', from: '$standing-foes', score: '$target.progress' }],
  ]),
  position: (inControl) => ({ if: '$actor.inFight', then: { 'settle-initiative': inControl ? 'strong-hit' : 'miss' } }),
  impact: { momentumMax: -1, momentumReset: -1 },
};

function listed(param: string, label: string): Track {
  return { param, label, from: `$${param}s`, score: '$track.score' };
}

const starforged: Adapter = {
  tracks: new Map([
    ['Vow', listed('vow', 'Which vow?')],
    ['Combat', listed('objective', 'Which objective?')],
    ['Connection', listed('connection', 'Which connection?')],
    ['Expedition', listed('expedition', 'Which expedition?')],
    ['Journey', listed('expedition', 'Which expedition?')],
    ['Scene Challenge', listed('scene', 'Which scene challenge?')],
  ]),
  position: (inControl) => ({ 'take-position': inControl ? 'in-control' : 'bad-spot' }),
  impact: { impacts: 1 },
};

export const ADAPTERS = new Map(Object.entries({ starforge, starforged }));

export function gameOf({ rules }: Conversion): Adapter {
  return ADAPTERS.get(rules.id) as Adapter;
}
