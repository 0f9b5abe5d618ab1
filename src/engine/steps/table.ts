import { lookUp } from '../../core/checks.js';
import { phrase, type Text } from '../../core/phrase.js';
import { judgeNotation, type Notation, type NotationRoll, parseNotation } from '../../dice/notation.js';
import { judgeTable } from '../../dice/table.js';
import type { DiceStep, TableStep } from '../../format/steps.js';
import { evaluate } from '../run/expression.js';
import { askDice } from '../run/questions.js';
import { again, branch } from '../run/run.js';
import type { Scope } from '../run/scope.js';
import { fill, sourced, worded } from '../run/templates.js';

export function diceStep(scope: Scope, step: DiceStep): void {
  const { frame, actor } = scope;
  const text = step.text === undefined ? phrase('Roll {dice}.', { dice: step.dice }) : fill(scope, step.text);
  const rolled = rollPlain(scope, step, step.dice, `${frame.source}/${step.as}`, text);
  if (!rolled) return;
  frame.vars[step.as] = rolled.total;
  scope.run.events.push({
    type: 'dice',
    actor,
    ...worded(scope.rules, text),
    sides: rolled.sides,
    dice: rolled.dice,
    total: rolled.total,
  });
}

export function tableStep(scope: Scope, step: TableStep): void {
  const { run, frame, actor } = scope;
  const table = lookUp(scope.rules.tables, evaluate(scope, step.table), 'table');
  const rolled = rollPlain(
    scope,
    step,
    table.dice,
    `table/${table.id}`,
    phrase('Roll on {table}.', { table: phrase(table.name) }),
  );
  if (!rolled) return;
  const { sides, dice, total } = rolled;
  const landed = judgeTable(total, table.rows);
  const match = landed.match && sides.join() === '100';
  const text = fill(scope, landed.row.text);
  const row = landed.row.id ?? sourced(run.rules, text).source;
  run.events.push({
    type: 'table',
    actor,
    table: table.id,
    sides,
    dice,
    total,
    match,
    row,
    ...worded(run.rules, text),
  });
  if (step.as) frame.vars[step.as] = row;
  if (landed.row.do) branch(run, frame.move, table.id, actor, { ...frame.vars, match }, landed.row.do);
}

/** Dice that no modifier or reaction touches. */
function rollPlain(
  scope: Scope,
  step: DiceStep | TableStep,
  text: string,
  key: string,
  prompt: Text,
): (NotationRoll & Notation) | undefined {
  const notation = parseNotation(text);
  const { move, actor } = scope;
  const modifiers = notation.add ? [{ source: text, add: notation.add }] : [];
  const faces = askDice(scope, notation.sides, () => ({
    key,
    text: prompt,
    roll: { move, actor, keep: notation.keep, modifiers, sides: notation.sides },
  }));
  if (!faces) again(scope.frame, step);
  return faces && { ...notation, ...judgeNotation(faces, notation) };
}
