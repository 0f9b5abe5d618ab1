import { attempt, quote } from '../../core/errors.js';
import { isList, isRecord, type Value, type Values } from '../../core/json.js';
import { parseNotation } from '../../dice/notation.js';
import { asNumber } from '../shape/parts.js';
import { template } from './paths.js';
import { checkUnique, fail, into, members, type Place } from './place.js';
import { block, notation } from './steps.js';

interface Span {
  readonly min: number;
  readonly max: number;
}

const RANGE = /^(-?\d{1,15})(?:(?:[-‐‑‒–—]|\.\.|to)(-?\d{1,15})|(\+)|(-))?$/;

/** Reads a table, with each row's `range` turned into `min` and `max`. Every total must land on exactly one row. */
export function table(value: Values, at: Place): Value {
  const totals = totalsOf(value.dice);
  const read = members(value, at, { dice: notation }) as Values;
  if (!isList(value.rows)) return read;
  const written = value.rows as Value[];
  const spans = written.map((row, index) => (isRecord(row) ? spanOf(row, totals, into(at, 'rows', index)) : undefined));
  checkUnique(written, into(at, 'rows'));
  if (totals && spans.every((span) => span !== undefined))
    checkCover(spans, totals, written as Values[], into(at, 'rows'));
  const rows = written.map((row, index) => {
    if (!isRecord(row)) return row;
    const { range: _, ...rest } = row;
    return members(
      { ...rest, ...spans[index] },
      { ...into(at, 'rows', index), vars: new Map(at.vars) },
      { text: template, do: block },
    );
  });
  return { ...read, rows };
}

/** The least and greatest totals that some dice can make. */
function totalsOf(dice: Value | undefined): Span | undefined {
  const parsed = attempt(() => parseNotation(dice as string));
  if (!parsed.ok) return undefined;
  const { count, sides, add } = parsed.value;
  return { min: count + add, max: count * (sides[0] as number) + add };
}

function spanOf({ range, min, max }: Values, totals: Span | undefined, at: Place): Span | undefined {
  const refuse = (key: string, code: string, message: string) => void fail(into(at, key), code, message);
  if (range !== undefined && (min ?? max) !== undefined)
    return refuse('range', 'bad-range', 'Give a "range", or "min" and "max", but not both.');
  if (range === undefined && (min === undefined || max === undefined)) {
    const key = min === max ? 'range' : min === undefined ? 'min' : 'max';
    return refuse(
      key,
      'missing-key',
      `"${key}" is missing: a row needs a range, such as 1-10, or both "min" and "max".`,
    );
  }
  const span = range === undefined ? ({ min: asNumber(min), max: asNumber(max) } as Span) : parseRange(range, totals);
  if (!span)
    return refuse('range', 'bad-range', `Cannot read ${quote(range)} as a range. Write it like 7, 1-10 or 51-00.`);
  if (!Number.isInteger(span.min) || !Number.isInteger(span.max)) return undefined;
  if (span.min <= span.max) return span;
  return refuse(
    range === undefined ? 'max' : 'range',
    'bad-range',
    `This range runs backwards, from ${span.min} to ${span.max}. Put the smaller number first.`,
  );
}

/** `00` is 100, as on percentile dice. `10+` and `6-` run to the dice's ends. */
function parseRange(range: Value, totals: Span | undefined): Span | undefined {
  const text = typeof range === 'object' || /\d\s+\d/.test(String(range)) ? '' : String(range);
  const [, first, last = first, orMore, orLess] = RANGE.exec(text.replace(/\s/g, '').replaceAll('−', '-')) ?? [];
  if (first === undefined) return undefined;
  // YAML reads a bare 00 as 0, which a d100 cannot roll.
  const isHundred = (digits = '') => digits === '00' || (range === 0 && totals?.min === 1 && totals.max === 100);
  const [min, max] = [first, last].map((digits) => (isHundred(digits) ? 100 : Number(digits) + 0)) as [number, number];
  return {
    min: orLess ? Math.min(min, totals?.min ?? min) : min,
    max: orMore ? Math.max(max, totals?.max ?? max) : max,
  };
}

function checkCover(spans: readonly Span[], totals: Span, rows: readonly Values[], at: Place): void {
  const show = (min: number, max: number) => (min === max ? `${min}` : `${min} to ${max}`);
  const edge = (index: number, key: string) => into(at, index, rows[index]?.range === undefined ? key : 'range');
  const reachable = [...spans.entries()].filter(([index, { min, max }]) => {
    if (max >= totals.min && min <= totals.max) return true;
    fail(
      edge(index, 'min'),
      'unreachable-row',
      `These dice make ${show(totals.min, totals.max)}, so they never land on ${show(min, max)}.`,
    );
    return false;
  });
  // A mistyped row leaves a gap too.
  if (reachable.length < spans.length) return;
  let next = totals.min;
  let last: number | undefined;
  for (const [index, { min, max }] of reachable.sort(([, a], [, b]) => a.min - b.min)) {
    if (min > next)
      fail(edge(index, 'min'), 'table-gap', `No row covers ${show(next, min - 1)}. Widen a row, or add one.`);
    else if (last !== undefined && min < next) {
      const message = `Rows ${last + 1} and ${index + 1} both cover ${show(min, Math.min(max, next - 1))}. Narrow one of them.`;
      // A row that swallows several others is one mistake.
      fail(max < next ? edge(last, 'max') : edge(index, 'min'), 'table-overlap', message);
      if (max < next) return;
    }
    [next, last] = [max + 1, index];
  }
  if (next <= totals.max) {
    fail(
      last === undefined ? at : edge(last, 'max'),
      'table-gap',
      `No row covers ${show(next, totals.max)}. Widen a row, or add one.`,
    );
  }
}
