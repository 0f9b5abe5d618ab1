import { characterBasics, sheetBasics } from '../core/basics.js';
import { refuse } from '../core/errors.js';
import type { SheetFields, SheetsOf } from '../core/sheets.js';
import { type OperationsOf, operationsOn } from '../engine/context.js';
import { type CommonMoves, defineRules } from '../engine/define-rules.js';
import type { Rules } from '../engine/rules.js';
import { pbtaOperations } from '../pbta/operations.js';
import { roll2d6 } from '../pbta/roll.js';

export const baseFields = {
  character: { ...characterBasics, hold: { type: 'number', label: 'Hold', min: 0, max: 100 } },
  crew: sheetBasics,
} as const satisfies SheetFields;

type BaseSheets = SheetsOf<typeof baseFields>;

/** The sheets and moves of the bare 2d6 base. */
export interface Base2d6 extends BaseSheets {
  readonly moves: CommonMoves;
  readonly operations: OperationsOf<typeof baseOperations>;
}

const operation = operationsOn<BaseSheets>();
const amount = { amount: { type: 'number', min: 0, default: 1 } } as const;

export const baseOperations = {
  ...pbtaOperations,
  hold: operation({
    text: 'hold {amount}',
    params: amount,
    run: (game, { amount }) => game.follow({ gain: { hold: amount } }),
  }),
  'spend-hold': operation({
    text: 'spend {amount} hold',
    params: amount,
    run(game, { amount }) {
      const { name, hold } = game.character();
      if (hold < amount) refuse('not-enough', `${name} has ${hold} hold, and this takes ${amount}.`, ['hold']);
      game.edit({ hold: hold - amount });
    },
  }),
};

/**
 * 2d6 rolls, Advantage, forward, ongoing and hold, with no stats and no moves of its own. A pack on it is a new game.
 *
 * @example
 * ```ts
 * import { base2d6, extend } from 'starmoves/homebrew';
 *
 * const result = extend(base2d6, {
 *   id: 'couriers',
 *   game: '2d6',
 *   fields: { character: { nerve: { type: 'number', label: 'Nerve', min: -1, max: 3 } } },
 *   stats: ['nerve'],
 *   moves: [{ id: 'run-it', name: 'Run It', trigger: 'When you run a blockade', roll: 'nerve', hit: { hold: 1 } }],
 * });
 * ```
 */
export const base2d6: Rules<Base2d6> = defineRules<Base2d6>({
  id: '2d6',
  name: '2d6',
  fields: baseFields,
  stats: [],
  moves: [],
  rolls: { '2d6': roll2d6 },
  operations: baseOperations,
});
