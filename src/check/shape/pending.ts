import * as v from 'valibot';
import { OUTCOMES } from '../../dice/faces.js';
import { MAX_DICE, MAX_SIDES } from '../../dice/rng.js';
import type { AnyRules } from '../../engine/rules.js';
import { flag, keyword, list, object, optional, record, type Schema, wholeNumber, yes } from './parts.js';
import { stepSchemas } from './steps.js';
import { jsonValue } from './value.js';

const MAX_FRAMES = 100;

/** The shape of a paused move of these rules. */
export function pendingSchema(rules: AnyRules): Schema {
  const { step, riders } = stepSchemas(rules, { paused: true });
  const text = v.string('text');
  const face = wholeNumber(1, MAX_SIDES);
  const modifiers = list(
    object('a modifier', {
      source: text,
      phrase: optional(jsonValue),
      add: optional(wholeNumber()),
      advantage: optional(flag),
      disadvantage: optional(flag),
    }),
  );
  const change = {
    source: text,
    phrase: optional(jsonValue),
    die: optional(wholeNumber(0, MAX_DICE)),
    face: optional(face),
    burn: optional(wholeNumber()),
  };
  const roll = object('a roll', {
    using: keyword(...Object.keys(rules.rolls)),
    critical: flag,
    stage: keyword('before', 'dice', 'after'),
    stat: optional(text),
    extra: modifiers,
    modifiers,
    dice: list(face, MAX_DICE),
    changes: list(object('a change to a roll', change)),
    first: optional(
      object('a result', { dice: list(face, MAX_DICE), total: wholeNumber(), outcome: keyword(...OUTCOMES) }),
    ),
    taken: list(text),
    passed: list(text),
  });
  const frame = object('a frame', {
    move: text,
    source: text,
    called: optional(yes),
    actor: text,
    vars: record(jsonValue),
    steps: list(step),
    modifiers: optional(modifiers),
    riders: optional(riders),
    roll: optional(roll),
    votes: optional(list(object('a vote', { by: text, pick: list(text) }))),
  });
  const header = { format: wholeNumber(), game: text };
  return object('a paused move', { ...header, id: text, asked: wholeNumber(0), frames: list(frame, MAX_FRAMES) });
}
