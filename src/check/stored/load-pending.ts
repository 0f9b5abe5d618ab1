import * as v from 'valibot';
import type { Path, Result } from '../../core/errors.js';
import { copy } from '../../core/json.js';
import { MAX_DICE, MAX_SIDES } from '../../dice/rng.js';
import type { Pending } from '../../engine/pending.js';
import type { AnyRules } from '../../engine/rules.js';
import { check } from '../shape/check.js';
import { flag, keyword, list, may, object, record, type Schema, wholeNumber, yes } from '../shape/parts.js';
import { stepSchemas } from '../shape/steps.js';
import { jsonValue } from '../shape/value.js';
import { type Reader, readHeader, reading, readJson } from './reader.js';

const MAX_FRAMES = 100;

// A memo of what follows from the rules alone.
const schemas = new WeakMap<AnyRules, Schema>();

/**
 * Checks a paused move that a host has stored, as JSON text or parsed, and returns a copy for `answer` or `resume`.
 *
 * @example
 * ```ts
 * import { answer, loadPending, start } from 'starmoves';
 * import { sampleGame, starforge } from 'starmoves/starforge';
 *
 * const turn = start(starforge, sampleGame(), { move: 'face-danger', actor: 'kira' });
 * if (turn.status === 'paused') {
 *   const pending = loadPending(starforge, JSON.stringify(turn.pending));
 *   if (pending.ok) answer(starforge, turn.state, pending.value, { pick: ['edge'] });
 * }
 * ```
 */
export function loadPending(rules: AnyRules, json: unknown): Result<Pending> {
  return reading((reader) => {
    const parsed = readJson(reader, json, 'paused move');
    return reader.clean ? readPending(reader, rules, parsed, []) : undefined;
  });
}

export function readPending(reader: Reader, rules: AnyRules, json: unknown, path: Path): Pending | undefined {
  if (!readHeader(reader, rules, json, 'paused move', path)) return undefined;
  const schema = schemas.get(rules) ?? pendingSchema(rules);
  schemas.set(rules, schema);
  const { issues } = check(schema, json, path);
  if (issues.length) return reader.adopt(issues, []);
  const pending = copy(json as Pending);
  const [root] = pending.frames;
  if (!root) return reader.fault('wrong-length', [...path, 'frames'], 'A paused move must have at least one frame.');
  if (root.riders) {
    return reader.fault('unknown-key', [...path, 'frames', 0, 'riders'], 'Only a knock-on move can have riders.');
  }
  return pending;
}

function pendingSchema(rules: AnyRules): Schema {
  const { step, riders } = stepSchemas(rules, { paused: true });
  const text = v.string('text');
  const face = wholeNumber(1, MAX_SIDES);
  const modifiers = list(
    object('a modifier', { source: text, add: may(wholeNumber()), advantage: may(flag), disadvantage: may(flag) }),
  );
  const change = { source: text, die: may(wholeNumber(0, MAX_DICE)), face: may(face), burn: may(wholeNumber()) };
  const roll = object('a roll', {
    using: keyword(...Object.keys(rules.rolls)),
    critical: flag,
    stage: keyword('before', 'dice', 'after'),
    stat: may(text),
    extra: modifiers,
    modifiers,
    dice: list(face, MAX_DICE),
    changes: list(object('a change to a roll', change)),
    taken: list(text),
    passed: list(text),
  });
  const frame = object('a frame', {
    move: text,
    source: text,
    called: may(yes),
    actor: text,
    vars: record(jsonValue),
    steps: list(step),
    modifiers: may(modifiers),
    riders: may(riders),
    roll: may(roll),
    votes: may(list(object('a vote', { by: text, pick: list(text) }))),
  });
  const header = { format: wholeNumber(), game: text };
  return object('a paused move', { ...header, id: text, asked: wholeNumber(0), frames: list(frame, MAX_FRAMES) });
}
