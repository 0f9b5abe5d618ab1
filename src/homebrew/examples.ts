import { fold } from '../check/suggest.js';
import { lookUp } from '../core/checks.js';
import { attempt, type Issue, type Path, quote, type Result, refuse } from '../core/errors.js';
import { byId, isList, isRecord, isSame, listOf, own, type Value } from '../core/json.js';
import type { State } from '../core/sheets.js';
import { oneLine, textOf } from '../core/text.js';
import type { GameEvent, RollEvent } from '../engine/events.js';
import { answer, start } from '../engine/play.js';
import type { AnyRules } from '../engine/rules.js';
import { readField } from '../engine/sheets/fields.js';
import { newGame } from '../engine/sheets/new-game.js';
import { GM } from '../engine/sheets/sheets.js';
import type { Option, Prompt, Reply, Turn } from '../engine/turn.js';
import type { Example, Pack } from '../format/pack.js';

/** An example, played to its end. */
export interface PlayedExample {
  readonly before: State;
  readonly state: State;
  readonly events: readonly GameEvent[];
}

/**
 * Plays the `examples` of a pack that has been added to these rules. Each difference from what one expects is an issue,
 * at its path in the pack.
 *
 * @example
 * ```ts
 * import { base2d6, extend, runExamples } from 'starmoves/homebrew';
 *
 * const pack = {
 *   id: 'couriers',
 *   game: '2d6',
 *   moves: [{ id: 'scout', name: 'Scout', trigger: 'When you look ahead', roll: 0, hit: { hold: 1 } }],
 *   examples: [{ name: 'A 7 holds 1', characters: { juno: {} }, move: 'scout', dice: [3, 4], expect: { juno: { hold: 1 } } }],
 * };
 * const rules = extend(base2d6, pack);
 * if (rules.ok) runExamples(rules.value, pack); // []
 * ```
 */
export function runExamples(rules: AnyRules, pack: Pick<Pack, 'id'>): Issue[] {
  const asWritten = (key: string | number) => (typeof key === 'string' ? key.replace(`${pack.id}:`, '') : key);
  return examplesOf(rules, pack.id).flatMap((example, index) =>
    differences(rules, pack.id, example).map(({ code, path, message }) => ({
      code,
      path: ['examples', index, ...path.map(asWritten)],
      message: oneLine(`${example.name}: ${message.replaceAll(`${pack.id}:`, '')}`),
    })),
  );
}

/** The examples of a pack that has been added to these rules, with every id in full. */
export function examplesOf(rules: AnyRules, pack: string): readonly Example[] {
  const added: Pick<Pack, 'id' | 'examples'> = lookUp(byId(rules.packs), pack, 'pack');
  return added.examples ?? [];
}

function differences(rules: AnyRules, pack: string, example: Example): readonly Issue[] {
  const played = playExample(rules, pack, example);
  const failure = (path: Path, message: string): Issue => ({ code: 'failed-example', path, message });
  if (!played.ok) return example.refused && played.issues.every(isRefusal) ? [] : played.issues;
  if (example.refused) return [failure(['refused'], 'the move was allowed.')];
  const { state, events } = played.value;
  const issues: Issue[] = [];
  const outcome = events.find((event): event is RollEvent => event.type === 'roll')?.outcome;
  if (example.outcome && example.outcome !== outcome)
    issues.push(
      failure(['outcome'], outcome ? `the outcome is ${outcome}, not ${example.outcome}.` : 'nothing was rolled.'),
    );
  for (const [id, fields] of Object.entries(example.expect ?? {})) {
    for (const [field, expected] of Object.entries(fields)) {
      const found = attempt(() => readField(rules, state, id, field));
      const path = ['expect', id, field];
      if (!found.ok) issues.push(...found.issues.map(({ message }) => failure(path, message)));
      else if (!matches(found.value, expected))
        issues.push(
          failure(path, `${id}'s ${field} is ${JSON.stringify(found.value)}, not ${JSON.stringify(expected)}.`),
        );
    }
  }
  return issues;
}

/** Whether the rules refused the move, as opposed to the example being at fault. */
function isRefusal({ code }: Issue): boolean {
  return ['closed-move', 'closed-option', 'not-enough'].includes(code);
}

/** A record need only have the members that are expected of it. */
function matches(found: Value | undefined, expected: Value): boolean {
  if (isRecord(expected) && Object.keys(expected).length)
    return isRecord(found) && Object.entries(expected).every(([key, member]) => matches(own(found, key), member));
  if (!isList(expected) || !isList(found)) return isSame(found, expected);
  return found.length === expected.length && (expected as Value[]).every((item, index) => matches(found[index], item));
}

/** Plays one of the examples that `examplesOf` gives. The paths of its issues are within the example. */
export function playExample(rules: AnyRules, pack: string, example: Example): Result<PlayedExample> {
  return attempt(() => {
    const { characters = {}, ships, foes, crew, move, target, ship, args } = example;
    const before = newGame(rules, { characters, ships, foes, crew });
    const script = new Script(pack, example);
    const events: GameEvent[] = [];
    let turn: Turn = start(rules, before, { move, actor: actorOf(rules, example), target, ship, args });
    while (turn.status === 'paused') {
      events.push(...turn.events);
      turn = answer(rules, turn.state, turn.pending, script.replyTo(turn.prompt));
    }
    if (turn.status === 'rejected') return refuse(turn.issue.code, turn.issue.message, script.path);
    script.checkUsedUp();
    return { before, state: turn.state, events: [...events, ...turn.events] };
  });
}

function actorOf(rules: AnyRules, { actor, move, characters = {} }: Example): string {
  const [only = GM, another] = Object.keys(characters);
  if (actor !== undefined || own(rules.moves, move)?.by === GM) return actor ?? GM;
  return another
    ? refuse('missing-key', 'there are several characters. Say which is the "actor".', ['characters'])
    : only;
}

/** An example's dice and picks, handed out as the move asks for them. */
class Script {
  /** What the latest reply came from. */
  path: Path = ['move'];
  private rolled = 0;
  private picked = 0;

  constructor(
    private readonly pack: string,
    private readonly example: Example,
  ) {}

  replyTo(prompt: Prompt): Reply {
    const { dice = [], picks = [] } = this.example;
    if (prompt.kind === 'dice') {
      this.path = ['dice', this.rolled];
      const faces = dice.slice(this.rolled, this.rolled + prompt.sides.length);
      this.rolled += prompt.sides.length;
      if (this.rolled <= dice.length) return { dice: faces };
      const wanted = prompt.sides.map((sides) => `d${sides}`).join(', ');
      refuse('failed-example', `the dice ran out at "${prompt.text}" It rolls ${wanted}.`, ['dice']);
    }
    const next = picks[this.picked];
    const options = 'options' in prompt ? prompt.options : [];
    const found = listOf(next).map((name) => this.optionNamed(name, options));
    const mayPass = prompt.kind === 'reaction' || prompt.key.endsWith('/use');
    if (mayPass && (next === undefined || found.includes(undefined))) return { pick: [] };
    if (next === undefined) {
      const ids = options.length ? ` Add one of: ${options.map(({ id }) => id).join(', ')}.` : '';
      refuse('failed-example', `the picks ran out at "${prompt.text}"${ids}`, ['picks']);
    }
    this.path = ['picks', this.picked++];
    if (prompt.kind === 'number') return { number: next as number };
    if (prompt.kind === 'text') return { text: textOf(next) };
    return { pick: listOf(next).map((name, index) => found[index] ?? textOf(name)) };
  }

  checkUsedUp(): void {
    const { dice = [], picks = [] } = this.example;
    if (this.picked < picks.length)
      refuse('failed-example', `${quote(picks[this.picked])} was never offered.`, ['picks', this.picked]);
    if (this.rolled < dice.length)
      refuse('failed-example', `the move rolled ${this.rolled} of these ${dice.length} dice.`, ['dice', this.rolled]);
  }

  /** An option goes by its id, with or without the pack's prefix, or by its label. A helper's reaction may omit the helper. */
  private optionNamed(name: Value, options: readonly (Option & { readonly reaction?: string })[]): string | undefined {
    const wanted = fold(typeof name === 'boolean' ? (name ? 'yes' : 'no') : textOf(name));
    const isNamed = (text = '') => [wanted, fold(`${this.pack}:`) + wanted].includes(fold(text));
    return (
      options.find(({ id }) => isNamed(id)) ??
      options.find(({ label, reaction }) => isNamed(label) || isNamed(reaction))
    )?.id;
  }
}
