import type { OperationsOf } from '../../engine/context.js';
import { type CommonMoves, defineRules } from '../../engine/define-rules.js';
import type { Catalog, Rules } from '../../engine/rules.js';
import type { MovesOf } from '../../format/move.js';
import { pbtaOperations } from '../../pbta/operations.js';
import { roll2d6 } from '../../pbta/roll.js';
import { abilities } from './content/abilities.js';
import { mutationTable } from './content/tables.js';
import { advance } from './moves/advance.js';
import { advancedMoves } from './moves/advanced.js';
import { basicMoves } from './moves/basic.js';
import { experienceMoves } from './moves/experience.js';
import { harmMoves } from './moves/harm.js';
import { riftMoves } from './moves/rift.js';
import { advancementOperations } from './operations/advancement.js';
import { experienceOperations, experienceQueries } from './operations/experience.js';
import { harmOperations, harmQueries } from './operations/harm.js';
import { advancementQueries } from './operations/open-options.js';
import { riftOperations, riftQueries } from './operations/rift.js';
import { rollQueries } from './operations/rolls.js';
import { squadOperations, squadQueries } from './operations/squad.js';
import { isDefeated, isMajor } from './reducers/damage.js';
import { forget } from './reducers/departure.js';
import { TRAITS } from './reducers/experience.js';
import { playbookAbilities } from './reducers/playbooks.js';
import { settings } from './reducers/settings.js';
import { type FallenCitiesSheets, fields } from './state.js';

const moves = [...basicMoves, advance, ...experienceMoves, ...advancedMoves, ...riftMoves, ...harmMoves];

const operations = {
  ...pbtaOperations,
  ...experienceOperations,
  ...advancementOperations,
  ...squadOperations,
  ...riftOperations,
  ...harmOperations,
};

/** The chapter prints no playbook, so they all come from packs. */
const playbooks: Catalog = {
  label: 'Playbooks',
  fields: {
    moves: {
      type: 'list',
      label: 'Moves',
      of: {
        type: 'record',
        fields: {
          name: { type: 'text', label: 'Move', required: true },
          requires: { type: 'list', label: 'Moves that must come first, by name', of: { type: 'text' } },
          ability: { type: 'text', label: 'Ability that it gives', from: 'abilities', optional: true },
        },
      },
    },
  },
  entries: {},
};

/** Fallen Cities' sheets and moves, for types such as `State<FallenCities>`. */
export interface FallenCities extends FallenCitiesSheets {
  readonly moves: MovesOf<typeof moves> & CommonMoves;
  readonly operations: OperationsOf<typeof operations>;
}

/**
 * The rules of Fallen Cities' chapter on advancement.
 *
 * @example
 * ```ts
 * import { answer, start } from 'starmoves';
 * import { fallenCities, sampleGame } from 'starmoves/fallen-cities';
 *
 * let turn = start(fallenCities, sampleGame(), { move: 'trait-roll', actor: 'mara', args: { trait: 'mind' } });
 * if (turn.status === 'paused') turn = answer(fallenCities, turn.state, turn.pending, { dice: [1, 2] });
 * ```
 */
export const fallenCities: Rules<FallenCities> = defineRules<FallenCities>({
  id: 'fallen-cities',
  name: 'Fallen Cities',
  credit: { title: 'Fallen Cities, a draft of chapter nine: Advancement' },
  fields,
  stats: TRAITS,
  moves,
  tables: [mutationTable],
  abilities,
  catalogs: { playbooks },
  settings,
  rolls: { '2d6': roll2d6 },
  operations,
  queries: {
    ...rollQueries,
    ...experienceQueries,
    ...advancementQueries,
    ...squadQueries,
    ...riftQueries,
    ...harmQueries,
  },
  derived: { foe: { major: isMajor, defeated: isDefeated } },
  holds: { character: playbookAbilities },
  forget,
  gone: ({ retired }) => (retired ? 'has made their exit' : undefined),
});
