import { whole } from '../../core/checks.js';
import { isList, isRecord, listOf, own, type Value } from '../../core/json.js';
import { inWords, textOf } from '../../core/text.js';
import type { Choices, Count } from '../../format/steps.js';
import { nameOf } from '../sheets/sheets.js';
import type { Option, PromptKind } from '../turn.js';
import { evaluate, fill, isTrue } from './expression.js';
import { unmetNeed } from './needs.js';
import { idOf, optionOf } from './questions.js';
import type { Scope } from './scope.js';

export type Choice = Extract<PromptKind, { kind: 'choice' }>;

/** The printed options that apply now, then those that the game supplies. */
export function optionsOf(scope: Scope, { options = [], from }: Choices): Option[] {
  const all: Option[] = [];
  for (const option of options) {
    if (typeof option === 'string') all.push(optionOf(option, fill(scope, inWords(option))));
    else if (isTrue(scope, option.if)) {
      all.push(optionOf(option.id, fill(scope, option.label), option.needs && unmetNeed(scope, option.needs)));
    }
  }
  if (from === undefined) return all;
  const ids = new Set(all.map(idOf));
  for (const entry of listOf(evaluate(scope, from))) {
    const option = suppliedOption(scope, entry);
    if (!ids.has(option.id)) all.push(option);
    ids.add(option.id);
  }
  return all;
}

function suppliedOption({ rules, state }: Scope, entry: Value): Option {
  if (!isRecord(entry)) return optionOf(textOf(entry), nameOf(state, textOf(entry)));
  const label = textOf(entry.label ?? entry);
  return optionOf(textOf(entry.id ?? entry), own(rules.phrases, label) ?? label, textOf(entry.closed || null));
}

/** "Choose N" means N different options. If fewer are open, it means all that are. */
export function choiceOf(scope: Scope, count: Count, options: Option[]): Choice {
  const open = countOpen(options);
  const max = Math.min(open, whole(evaluate(scope, isList(count) ? count[1] : count), 'choose'));
  const min = isList(count) ? Math.min(max, whole(evaluate(scope, count[0]), 'choose')) : max;
  return { kind: 'choice', min, max, options };
}

export function countOpen(options: readonly Option[]): number {
  let open = 0;
  for (const option of options) if (!option.closed) open++;
  return open;
}
