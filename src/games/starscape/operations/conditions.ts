import { entriesOf } from '../../../core/content.js';
import { own } from '../../../core/json.js';
import { phrase, type Template } from '../../../core/phrase.js';
import { sheetIds } from '../../../core/sheets.js';
import type { Option } from '../../../engine/turn.js';
import { CONDITIONS, clearCondition, markCondition } from '../reducers/conditions.js';
import type { Foe } from '../state.js';
import { amount, follow, operation, type StarscapeContext } from './define.js';

/** Stands for an opponent who has no sheet yet. No id made from a name has a colon. */
export const NEW_FOE = 'new:foe';

const named = { conditions: { type: 'list', of: { type: 'text', from: 'conditions' }, default: [] } } as const;

const foes = (game: StarscapeContext) => sheetIds(game.state.foes);
const allies = (game: StarscapeContext) => game.get('allies') as string[];

/** Crewmates and opponents have Conditions alike. */
function bearerOf(game: StarscapeContext): Foe {
  return game.kindOf(game.subject) === 'foe' ? game.foe() : game.character();
}

function store(game: StarscapeContext, sheet: Foe): void {
  if (game.kindOf(game.subject) === 'foe') game.setFoe(sheet);
  else game.setCharacter({ ...game.character(), marked: sheet.marked });
}

function optionsFor({ rules }: StarscapeContext, ids: readonly string[]): Option[] {
  return ids.map((id) => ({ id, label: own(entriesOf(rules, CONDITIONS), id)?.name ?? id }));
}

function unmarked(game: StarscapeContext): string[] {
  const { marked } = bearerOf(game);
  return Object.keys(entriesOf(game.rules, CONDITIONS)).filter((id) => !marked.includes(id));
}

const on = '$subject';

/** Whoever marks or clears a Condition picks which. The game master picks for an opponent. */
function pickToMark(game: StarscapeContext, count: number): void {
  const text: Template =
    count === 1 ? 'Which Condition does {subject.name} mark?' : 'Which Conditions does {subject.name} mark?';
  follow(game, [
    { choose: '$amount', text, who: on, from: { 'unmarked-conditions': true, on }, as: 'conditions' },
    { 'mark-named': '$conditions', on },
  ]);
}

function pickToClear(game: StarscapeContext, count: number): void {
  const text: Template =
    count === 1 ? 'Which Condition does {subject.name} clear?' : 'Which Conditions does {subject.name} clear?';
  follow(game, [
    { choose: '$amount', text, who: on, from: { 'marked-conditions': true, on }, as: 'conditions' },
    { 'clear-named': '$conditions', on },
  ]);
}

export const conditionOperations = {
  'mark-condition': operation({
    text: 'mark {amount} Conditions',
    params: amount,
    run(game, { amount }) {
      const room = unmarked(game).length;
      if (amount && room) pickToMark(game, amount);
      game.overflow('conditions', amount - room);
    },
  }),
  'clear-condition': operation({
    text: 'clear {amount} Conditions',
    params: amount,
    run(game, { amount }) {
      if (amount && bearerOf(game).marked.length) pickToClear(game, amount);
    },
  }),
  'mark-named': operation({
    text: 'mark {conditions}',
    params: named,
    run(game, { conditions }) {
      const mark = (sheet: Foe, id: string) =>
        sheet.marked.includes(id) ? sheet : markCondition(sheet, id, game.rules);
      store(game, conditions.reduce(mark, bearerOf(game)));
    },
  }),
  'clear-named': operation({
    text: 'clear {conditions}',
    params: named,
    run(game, { conditions }) {
      const clear = (sheet: Foe, id: string) => (sheet.marked.includes(id) ? clearCondition(sheet, id) : sheet);
      store(game, conditions.reduce(clear, bearerOf(game)));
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
    run: (game) => optionsFor(game, bearerOf(game).marked),
  }),
  'unmarked-conditions': operation({
    text: 'the unmarked Conditions',
    run: (game) => optionsFor(game, unmarked(game)),
  }),
  'conditions-to-clear': operation({
    text: 'each Condition that you could clear, if fewer questions are wanted',
    run: (game) =>
      game.get('settings.fewerQuestions')
        ? optionsFor(game, game.character().marked).map(({ id, label }) => ({
            id,
            label: phrase('Clear {condition}', { condition: phrase(label) }),
          }))
        : [],
  }),
  'crewmate-read': operation({
    text: 'the crewmate whom you are reading, if any',
    params: { picked: { type: 'list', of: { type: 'text' }, default: [] } },
    run: (game, { picked }) => allies(game).filter((id) => id === game.get('target') || picked.includes(id)),
  }),
  beings: operation({ text: 'the opponents and your crewmates', run: (game) => [...foes(game), ...allies(game)] }),
  opponents: operation({
    text: 'the opponents, someone new, or your crewmates',
    // Crewmates come last, so that the first option never burns Trust.
    run: (game) => [...foes(game), { id: NEW_FOE, label: phrase('Someone new') }, ...allies(game)],
  }),
};
