import { starforge } from 'starmoves/starforge';
import { describe, expect, test } from 'vitest';
import { RELEASED } from './released.js';
import { brokenNames, commandFacts, gameFacts } from './released-names.js';
import { brokenTypes } from './released-types.js';

describe('types', () => {
  /** What is reported once the released declarations are edited so. */
  function brokenBy(edits: [string | RegExp, string][]): string[] {
    const moved = (path) => path.replace('0.1.0', 'edited');
    let files = Object.entries<string>(RELEASED.types.files).map(([path, text]) => [moved(path), text]);
    for (const [from, to] of edits) {
      const edited = files.map(([path, text]) => [path, text.replace(from, to)]);
      expect(edited, String(from)).not.toEqual(files);
      files = edited;
    }
    const entries = Object.entries(RELEASED.types.entries).map(([name, path]) => [name, moved(path)]);
    return brokenTypes(RELEASED.types, { entries: Object.fromEntries(entries), files: Object.fromEntries(files) });
  }

  test('additions, widenings and new generics pass', () => {
    expect(
      brokenBy([
        ['readonly log?: boolean;', 'readonly log?: boolean | number; readonly pretty?: boolean;'],
        ['readonly ledger: unknown;', '$& readonly revision: number;'],
        ['type GameEvent = ', "$&{ readonly type: 'overruled' } | "],
        ['function playerView<G extends Game>({ state, prompts, events }: Session<G>', '$&, options?: object'],
        [
          'sufferHarm(character: Character, harm: number): Character',
          "sufferHarm<C extends Pick<Character, 'health' | 'momentum'>>(character: C, harm: number): C",
        ],
        ['isDead(character: Character)', "isDead(character: Pick<Character, 'name'>)"],
        [/interface Table \{\s+readonly id: string/, 'interface Table<Id = string> { readonly id: Id'],
        [/\bOptionSpec\b/g, 'ChoiceOption'],
      ]),
    ).toEqual([]);
  });

  test('each removal and narrowing is named', () => {
    expect(
      brokenBy([
        [/, turnTide\b/, ''],
        ['readonly undoRolls?: boolean;', ''],
        ['readonly burn?: boolean;', ''],
        ['readonly by?: "gm" | "anyone" | "chain";', 'readonly by?: "gm" | "chain";'],
        ['createRng(seed: string | number)', 'createRng(seed: string)'],
        ['bandOf(total: number, critical?: boolean)', 'bandOf(total: number, critical: boolean)'],
        ['rankLevel(rank: Rank): number', '$& | undefined'],
        ['readonly earlier?: readonly AnyRules[];', '$& readonly strict: boolean;'],
        ['readonly type: "gm-move";', 'readonly type: "gm-turn";'],
        ['readonly maxMoves?: number;', ''],
        ['"gain-supply": TypedOperation', '"get-supply": TypedOperation'],
        ['slay(foe: Foe): Foe', 'slay<F extends Foe & { boss: true }>(foe: F): F'],
      ]),
    ).toEqual(
      expect.arrayContaining([
        'starmoves/starforge turnTide is removed',
        'starmoves SessionOptions.undoRolls is removed',
        'starmoves judgeAction(options).burn is removed',
        'starmoves Move.by no longer allows "anyone"',
        'starmoves createRng(seed) no longer allows number',
        'starmoves bandOf needs more arguments',
        'starmoves/starforge rankLevel() may now be undefined',
        'starmoves ReplayOptions.strict is new, and not optional',
        'starmoves GameEvent.type no longer allows "gm-move"',
        'starmoves/odds SimulationOptions.maxMoves is removed',
        'starmoves/starforge Starforge.operations.gain-supply is removed',
        'starmoves/fallen-cities slay(foe).boss is new, and not optional',
      ]),
    );
  });
});

describe('names', () => {
  const withCharacter = (changes) => {
    const character = Object.entries({ ...starforge.fields.character, ...changes }).filter(([, field]) => field);
    return gameFacts({ ...starforge, fields: { ...starforge.fields, character: Object.fromEntries(character) } });
  };
  const { edge, name, position } = starforge.fields.character;
  const brokenBy = (changes) => brokenNames(RELEASED.names.starforge, withCharacter(changes));

  test('a new field, a wider range and a new option pass', () => {
    const options = [...position.options, 'aloft'];
    expect(brokenBy({ grit: edge, edge: { ...edge, max: 9 }, position: { ...position, options } })).toEqual([]);
  });

  test.each([
    [{ edge: undefined }, 'edge is removed'],
    [{ edge: { ...edge, max: 4 } }, 'edge max was 5, and is 4'],
    [{ edge: { ...edge, readOnly: true } }, 'edge readOnly was not set, and is true'],
    [{ name: { ...name, options: ['Kira'] } }, 'name options was not set, and is {"Kira":{}}'],
    [{ position: { ...position, options: position.options.slice(1) } }, 'position options taking-cover is removed'],
    [{ grit: { ...edge, required: true } }, 'grit is new, and required'],
  ])('a removal or narrowing is named (%#)', (changes, fault) => {
    expect(brokenBy(changes)).toEqual([`field character ${fault}`]);
  });

  test('a lost flag is named', () => {
    const help = (command) =>
      command ? '      --seed SEED  Any text\n      --json  JSON\n  -h, --help  Help' : 'Commands:\n  roll  Roll.\n';
    const { roll } = RELEASED.names.command;
    expect(brokenNames({ roll }, commandFacts(help))).toEqual(['roll --times is removed']);
  });
});
