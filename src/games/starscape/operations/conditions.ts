import { entriesOf } from '../../../core/content.js';
import { own } from '../../../core/json.js';
import type { Context } from '../../../engine/context.js';
import type { Option } from '../../../engine/turn.js';
import { CONDITIONS, clearCondition, markCondition } from '../reducers/conditions.js';
import type { Foe, StarscapeSheets } from '../state.js';
import { amount, operation } from './define.js';

type Game = Context<StarscapeSheets>;

/** Stands for an opponent who has no sheet yet. No id made from a name has a colon. */
export const NEW_FOE = 'new:foe';

const named = { conditions: { type: 'list', of: { type: 'text', from: 'conditions' }, default: [] } } as const;

const foes = (game: Game) => Object.keys(game.state.foes);
const allies = (game: Game) => game.get('allies') as string[];

/** Crewmates and opponents have Conditions alike. */
function sheetOf(game: Game): Foe {
  return game.kindOf(game.subject) === 'foe' ? game.foe() : game.character();
}

function store(game: Game, sheet: Foe): void {
  if (game.kindOf(game.subject) === 'foe') game.setFoe(sheet);
  else game.setCharacter({ ...game.character(), marked: sheet.marked });
}

function optionsFor({ rules }: Game, ids: readonly string[]): Option[] {
  return ids.map((id) => ({ id, label: own(entriesOf(rules, CONDITIONS), id)?.name ?? id }));
}

function unmarked(game: Game): string[] {
  const { marked } = sheetOf(game);
  return Object.keys(entriesOf(game.rules, CONDITIONS)).filter((id) => !marked.includes(id));
}

/** Whoever marks or clears a Condition picks which. The game master picks for an opponent. */
function pickThen(game: Game, verb: 'mark' | 'clear', from: string, count: number): void {
  const text = `Which ${count === 1 ? 'Condition' : 'Conditions'} does {subject.name} ${verb}?`;
  const on = '$subject';
  game.follow([
    { choose: '$amount', text, who: on, from: { [from]: true, on }, as: 'conditions' },
    { [`${verb}-named`]: '$conditions', on },
  ]);
}

export const conditionOperations = {
  'mark-condition': operation({
    text: 'mark {amount} Conditions',
    params: amount,
    run(game, { amount }) {
      const room = unmarked(game).length;
      if (amount && room) pickThen(game, 'mark', 'unmarked-conditions', amount);
      game.overflow('conditions', amount - room);
    },
  }),
  'clear-condition': operation({
    text: 'clear {amount} Conditions',
    params: amount,
    run(game, { amount }) {
      if (amount && sheetOf(game).marked.length) pickThen(game, 'clear', 'marked-conditions', amount);
    },
  }),
  'mark-named': operation({
    text: 'mark {conditions}',
    params: named,
    run(game, { conditions }) {
      const mark = (sheet: Foe, id: string) =>
        sheet.marked.includes(id) ? sheet : markCondition(sheet, id, game.rules);
      store(game, conditions.reduce(mark, sheetOf(game)));
    },
  }),
  'clear-named': operation({
    text: 'clear {conditions}',
    params: named,
    run(game, { conditions }) {
      const clear = (sheet: Foe, id: string) => (sheet.marked.includes(id) ? clearCondition(sheet, id) : sheet);
      store(game, conditions.reduce(clear, sheetOf(game)));
    },
  }),
  'add-opponent': operation({
    text: 'give the opponent a sheet',
    params: { name: { type: 'text' } },
    run: (game, { name }) => game.add('foe', { name: name.trim() || 'Opponent' }),
  }),
};

export const conditionQueries = {
  'marked-conditions': operation({
    text: 'the marked Conditions',
    run: (game) => optionsFor(game, sheetOf(game).marked),
  }),
  'unmarked-conditions': operation({
    text: 'the unmarked Conditions',
    run: (game) => optionsFor(game, unmarked(game)),
  }),
  beings: operation({ text: 'the opponents and your crewmates', run: (game) => [...foes(game), ...allies(game)] }),
  opponents: operation({
    text: 'the opponents, someone new, or your crewmates',
    // Crewmates come last, so that the first option never burns Trust.
    run: (game) => [...foes(game), { id: NEW_FOE, label: 'Someone new' }, ...allies(game)],
  }),
};
