import type { Template } from '../../../core/phrase.js';
import type { Expression } from '../../../format/expressions.js';
import type { OptionSpec } from '../../../format/questions.js';
import type { ChooseStep, Step } from '../../../format/steps.js';

/** Each suffer move, when there is anything for it to befall, and when it could only hand its cost back to momentum. */
const SUFFER_MOVES: readonly { id: string; label: Template; if?: Expression; spent: Expression }[] = [
  { id: 'lose-momentum', label: 'Lose Momentum', spent: true },
  { id: 'sacrifice-resources', label: 'Sacrifice Resources', spent: '$crew.unprepared' },
  { id: 'endure-harm', label: 'Endure Harm', spent: { not: '$actor.health' } },
  { id: 'endure-stress', label: 'Endure Stress', spent: { not: '$actor.spirit' } },
  {
    id: 'withstand-damage',
    label: 'Withstand Damage',
    if: '$vehicles',
    // Damage falls on the vehicle that you are in, however sound the others are.
    spent: { not: { either: ['$boarded-vehicle', '$boarded-vehicle.integrity', { vehicles: 'integrity' }] } },
  },
  {
    id: 'companion-takes-a-hit',
    label: 'Companion Takes a Hit',
    if: '$companions',
    spent: { not: { companions: 'health' } },
  },
];

/** The suffer moves as options. Each asks for its own amount. */
export const SUFFER_OPTIONS: readonly OptionSpec[] = SUFFER_MOVES.map(({ spent: _, ...option }) => ({
  ...option,
  do: { move: option.id },
}));

/** A move cannot take a cost that it has just refused, or hand one back to the momentum that refused it. */
function canTake({ id, if: exists = true, spent }: (typeof SUFFER_MOVES)[number]): Expression {
  const handsBack: Expression = { either: [{ is: ['$instead', 'lose-momentum'] }, spent, { is: ['$instead', id] }] };
  return { all: [exists, { not: handsBack }] };
}

/** Some suffer move could absorb a cost that momentum cannot. */
export const CAN_PAY_OTHERWISE: Expression = {
  any: SUFFER_MOVES.slice(1).map(({ spent }) => ({ not: spent })),
};

/** A suffer move for `$amount`, other than the move `$instead`. */
export const SUFFER_CHOICE: ChooseStep = {
  choose: 1,
  text: 'How do you pay a cost of {amount}?',
  key: 'cost',
  options: SUFFER_MOVES.map((move) => ({
    id: move.id,
    label: move.label,
    if: canTake(move),
    do: { move: move.id, with: { amount: '$amount' } },
  })),
};

const COST_BY_COST: Step = {
  choose: 1,
  text: 'What does the journey cost you?',
  key: 'cost',
  options: [
    { id: 'one-cost', label: 'One suffer move (-2)', do: { suffer: 2 } },
    { id: 'two-costs', label: 'Two suffer moves (-1)', do: [{ suffer: 1 }, { suffer: 1 }] },
    { id: 'peril', label: 'Trouble waits where you arrive' },
  ],
};

const ALL_COSTS_AT_ONCE: Step[] = [
  {
    choose: [0, 2],
    text: 'What does the journey cost you: one of these (-2), two (-1 each), or none, and trouble where you arrive?',
    as: 'costs',
    options: SUFFER_MOVES.map(({ spent: _, ...option }) => option),
  },
  { each: '$costs', as: 'cost', do: { move: '$cost', with: { amount: { minus: [3, { count: '$costs' }] } } } },
];

export const TRAVEL_COST: Step = { if: '$settings.fewerQuestions', then: ALL_COSTS_AT_ONCE, else: COST_BY_COST };
