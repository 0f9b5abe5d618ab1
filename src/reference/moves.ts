import { rollStepOf } from '../engine/steps/move.js';
import type { AnyRules, Credit, Move } from '../index.js';
import { anchor, list, type Part, paragraph, type Section, styled } from './document.js';
import { oddsTable, rollIn } from './odds.js';
import { needsClause } from './operations.js';
import { paramItem } from './questions.js';
import { led } from './said.js';
import { blockItems } from './steps.js';
import { joined, sentence } from './values.js';
import { newVoice, translated, type Voice } from './voice.js';

const MADE_BY = {
  gm: 'The GM makes this move.',
  anyone: 'The GM may make it too.',
  chain: 'This move only follows from another.',
};

/** One move: when it is made, what it asks, what it does, and its odds. */
export function moveSection(rules: AnyRules, move: Move): Section {
  const voice = newVoice(rules);
  // A move's ship goes without saying, where it is only asked of someone who has none.
  const params = Object.entries(move.params ?? {}).filter(([name, param]) => name !== 'ship' || param.if === undefined);
  const questions = params.map(([name, param]) => paramItem(voice, name, param));
  const needs = needsClause(voice, move.needs);
  const limits = [
    move.by && MADE_BY[move.by],
    move.learned && 'You must have learned it.',
    move.once && `Once a ${move.once}.`,
    needs && sentence(`only if ${needs}`),
  ].filter(Boolean);
  const steps = [
    ...blockItems(voice, move.do),
    ...(move.roll === undefined ? [] : blockItems(voice, rollStepOf(move))),
  ];
  const after = blockItems(voice, move.after);
  const roll = rollIn(move);
  return {
    title: move.name,
    id: anchor('move', move.id),
    card: true,
    parts: [
      paragraph(
        styled('emphasis', sentence(translated(voice, move.trigger))),
        limits.length ? ` ${limits.join(' ')}` : '',
      ),
      ...textParts(voice, move.text),
      ...list([
        ...questions,
        ...steps,
        ...(after.length && roll ? [led([styled('strong', 'Afterwards:')], after)] : after),
      ]),
      ...(roll ? [oddsTable(rules, roll)] : []),
      ...creditParts(move.credit),
    ],
  };
}

/** An author's own words: a paragraph for each line, and a list for lines that start with a dash. */
export function textParts(voice: Voice, text = ''): Part[] {
  const runs = translated(voice, text).match(/(?:^[ \t]*[-*] .*\n*)+|^[ \t]*\S.*/gm) ?? [];
  return runs.flatMap((run) => {
    const entries = [...run.matchAll(/^[ \t]*[-*] (.*)/gm)].map(([, entry = '']) => ({ text: [entry] }));
    return entries.length ? list(entries) : paragraph(run);
  });
}

export function creditWords({ title, authors = [], license, url }: Credit = {}): string {
  return [title, authors.length && `by ${joined(authors)}`, license, url].filter(Boolean).join(', ');
}

export function creditParts(credit: Credit | undefined): Part[] {
  const words = creditWords(credit);
  return words ? [paragraph(styled('small', `Source: ${words}`))] : [];
}
