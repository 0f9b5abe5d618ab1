import { inWords } from '../core/text.js';
import type { Move } from '../format/move.js';
import type { Expression } from '../format/expressions.js';
import type { NoteStep, Outcomes } from '../format/steps.js';
import type { Param } from '../format/questions.js';
import { actionRoll, type Rolling } from './action-roll.js';
import type { AssetField } from './assets.js';
import { offerOf, type TableNames } from './links.js';
import { creditOf, type Item, type Reading, warn } from './reading.js';
import type { MoveData, Source } from './schema.js';
import { kebab, plain } from './words.js';

/** What a move can refer to in the rest of its package. */
export interface Surroundings {
  readonly source: Source;
  readonly tables: TableNames;
  readonly fields: readonly AssetField[];
}

/** The categories whose moves befall a character, so that even an unconscious one makes them. */
const PASSIVE = ['suffer', 'threshold', 'fate'];

export function moveOf(
  reading: Reading,
  { data, path, group }: Item<MoveData>,
  id: string,
  around: Surroundings,
): Move | undefined {
  const rolling = data.roll_type === 'no_roll' ? unrolled(data, around.tables) : rolled(data, around.fields);
  if (!rolling) {
    return warn(
      reading,
      'skipped-move',
      path,
      `${data.name} is left out: its ${data.roll_type} cannot be played as it is written.`,
    );
  }
  const tags = [...(rolling.tags ?? []), ...(PASSIVE.includes(path[1] as string) ? ['passive'] : [])];
  return {
    id,
    name: data.name,
    trigger: plain(data.trigger.text).replace(/(\.\.\.|…)$/, ''),
    text: plain(data.text),
    group,
    ...rolling,
    ...(tags.length && { tags }),
    credit: creditOf(data._source ?? around.source),
  };
}

/** Datasworn gives results as prose, so nothing on the sheet changes, and the event says so. */
function prose(text: string): NoteStep {
  return { note: `${plain(text)}\n\nThe effects are the table's to apply.`, event: 'table-applies' };
}

function unrolled({ text, oracles }: MoveData, tables: TableNames): Rolling {
  const own = [...new Set(oracles)].flatMap((oracle) => tables.get(oracle) ?? []);
  return { do: own.length ? [prose(text), offerOf(own)] : prose(text) };
}

function rolled(data: MoveData, fields: readonly AssetField[]): (Rolling & Outcomes) | undefined {
  if (!data.outcomes) return undefined;
  const { strong_hit: strong, weak_hit: weak, miss } = data.outcomes;
  const outcomes = { 'strong-hit': prose(strong.text), 'weak-hit': prose(weak.text), miss: prose(miss.text) };
  if (data.roll_type === 'action_roll') {
    const roll = actionRoll(data, fields);
    return roll && { ...roll, ...outcomes };
  }
  if (data.roll_type !== 'progress_roll' && data.roll_type !== 'special_track') return undefined;
  return { tags: ['progress'], ...progressRoll(data, outcomes), using: 'progress', ...outcomes };
}

function boxes(track: string): Param {
  return { type: 'number', label: `How many boxes of the ${plain(track).toLowerCase()} track are full?`, max: 10 };
}

/** Vows and foes have tracks on the sheets. Any other track is the table's, so the move asks how full it is. */
function progressRoll({ tracks, trigger }: MoveData, outcomes: Outcomes): Rolling {
  if (tracks?.category === 'Vow') return onSheet('vow', 'Which vow?', '$vows', { 'vow-progress': '$vow' });
  if (tracks?.category === 'Combat') return onSheet('target', 'Which foe?', '$standing-foes', '$target.progress');
  const named = trigger.conditions.flatMap((condition) => condition.roll_options.map(({ using }) => kebab(using)));
  const names = [...new Set(named)];
  const inPlainWords = (name: string) => inWords(name.replace(/-track$/, ''));
  if (names.length < 2 || !trigger.conditions.some(({ method }) => method === 'all')) {
    const track = tracks?.category ?? (names.map(inPlainWords).join(' or ') || 'progress');
    return { params: { progress: boxes(track) }, roll: '$progress' };
  }
  // One roll for each track, of which the last is the move's own.
  return {
    params: Object.fromEntries(names.map((name) => [name, boxes(inPlainWords(name))])),
    do: names.slice(0, -1).map((name) => ({ roll: `$${name}`, using: 'progress', ...outcomes })),
    roll: `$${names.at(-1)}`,
  };
}

function onSheet(name: string, label: string, from: string, score: Expression): Rolling {
  return {
    params: {
      [name]: { type: 'choice', label, from, if: from },
      progress: { ...boxes('progress'), if: { not: `$${name}` } },
    },
    do: { if: { is: ['$progress', null] }, then: { let: { progress: score } } },
    roll: '$progress',
  };
}
