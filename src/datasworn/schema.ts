import * as v from 'valibot';
import { list, text, wholeNumber } from '../check/shape/parts.js';

// The parts of Datasworn 0.0.10 that are read. Keys that are not named here are let through unread.

const words = text as v.GenericSchema<string>;
const whole = (min: number, max: number) => wholeNumber(min, max) as v.GenericSchema<number>;
const flag = v.nullish(v.boolean('true or false'));
const maybeWords = v.nullish(words);
const object = <E extends v.ObjectEntries>(entries: E) => v.object(entries, 'a Datasworn object');
const some = <S extends v.GenericSchema>(item: S, max: number) =>
  v.nullish(list(item, max) as v.GenericSchema<v.InferOutput<S>[]>, []);
const keyed = <S extends v.GenericSchema>(item: S) => v.nullish(v.record(words, item, 'an object'), {});

const source = { title: maybeWords, authors: some(object({ name: words }), 100), license: maybeWords, url: maybeWords };
const named = { _id: words, name: words };
const sourced = { ...named, _source: v.nullish(object(source)) };

export const packageSchema = object({
  _id: words,
  type: v.picklist(['ruleset', 'expansion'], '"ruleset" or "expansion"'),
  ...source,
});

export const collectionSchema = object({
  _source: sourced._source,
  name: maybeWords,
  contents: keyed(v.unknown()),
  collections: keyed(v.unknown()),
});

const range = { min: v.nullish(whole(-1e9, 1e9)), max: v.nullish(whole(-1e9, 1e9)) };

const link = object({
  oracle: maybeWords,
  dice: maybeWords,
  auto: flag,
  duplicates: maybeWords,
  number_of_rolls: v.nullish(whole(1, 10), 1),
});

const row = object({
  ...range,
  text: words,
  text2: maybeWords,
  text3: maybeWords,
  template: v.nullish(object({ text: maybeWords })),
  oracle_rolls: some(link, 10),
});
const rollable = { dice: words, rows: some(row, 10_000) };

export const tableSchema = object({ ...sourced, ...rollable, match: v.nullish(object({ text: words })) });

export const truthSchema = object({
  ...sourced,
  dice: words,
  options: some(object({ ...range, summary: maybeWords, description: words, table: v.nullish(object(rollable)) }), 100),
});

const rollOption = object({
  using: words,
  stat: maybeWords,
  condition_meter: maybeWords,
  control: maybeWords,
  assets: some(words, 20),
  label: maybeWords,
  value: v.nullish(whole(-1000, 1000)),
});

const outcome = object({ text: words });

export const moveSchema = object({
  ...sourced,
  text: words,
  roll_type: words,
  trigger: object({
    text: words,
    conditions: some(object({ method: maybeWords, text: maybeWords, roll_options: some(rollOption, 20) }), 20),
  }),
  outcomes: v.nullish(object({ strong_hit: outcome, weak_hit: outcome, miss: outcome })),
  tracks: v.nullish(object({ category: words })),
  oracles: some(words, 20),
});

const controlEntries = {
  label: words,
  field_type: words,
  ...range,
  value: v.optional(v.unknown()),
  choices: keyed(v.unknown()),
};
const control = object({ ...controlEntries, controls: keyed(object(controlEntries)) });
const controls = { controls: keyed(control), options: keyed(control) };

export const assetSchema = object({
  ...sourced,
  ...controls,
  category: maybeWords,
  requirement: maybeWords,
  abilities: some(
    object({
      name: maybeWords,
      text: words,
      enabled: flag,
      ...controls,
      moves: keyed(moveSchema),
      enhance_moves: v.optional(v.unknown()),
      enhance_asset: v.optional(v.unknown()),
    }),
    20,
  ),
});

export type Source = v.InferOutput<ReturnType<typeof object<typeof source>>>;
export type TableData = v.InferOutput<typeof tableSchema>;
export type TruthData = v.InferOutput<typeof truthSchema>;
export type MoveData = v.InferOutput<typeof moveSchema>;
export type AssetData = v.InferOutput<typeof assetSchema>;
export type Link = v.InferOutput<typeof link>;
export type RollOption = v.InferOutput<typeof rollOption>;
export type Control = v.InferOutput<typeof control>;
