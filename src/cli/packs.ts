import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Issue, type Path, quote } from '../core/errors.js';
import { isRecord, listOf, type Values } from '../core/json.js';
import { type Finding, readSource, type Source } from '../files/source.js';
import { GAMES, type Playable } from '../games/index.js';
import { base2d6, extend } from '../homebrew/index.js';
import type { AnyRules } from '../index.js';
import { BadFiles, misuse } from './command.js';
import { bare } from './play/names.js';

/** A pack that has been added, with the rules as they were before it. */
export interface Layer {
  readonly source: Source;
  readonly pack: Values;
  readonly before: AnyRules;
}

/** A game with packs on it. */
export interface Stack extends Playable {
  readonly layers: readonly Layer[];
  readonly warnings: readonly Finding[];
}

const BASES: Readonly<Record<string, () => Promise<Playable>>> = {
  ...GAMES,
  [base2d6.id]: async () => ({ rules: base2d6 }),
};
const EXTENSIONS = ['yaml', 'yml', 'json'];

export const PACK = { value: 'FILE', multiple: true, help: 'Add a pack. Repeat it for several' } as const;

/** The rules that a command line names: a game or a pack file, with further packs on top. */
export async function loadRules(gameOrFile: string, files: readonly string[] = []): Promise<Stack> {
  const isGame = namesGame(gameOrFile);
  if (!isGame && !existsSync(gameOrFile)) {
    misuse(`${quote(gameOrFile)} is neither a file nor a game. The games are: ${Object.keys(GAMES).join(', ')}.`);
  }
  const sources = await readPacks(isGame ? files : [gameOrFile, ...files]);
  return stackOf(sources, sources, isGame ? gameOrFile : undefined);
}

/** Whether a word is the id of a game, and not the name of a file. */
export function namesGame(word: string): boolean {
  return baseNamed(word) !== undefined && !/[./\\]/.test(word);
}

/** Reads each file once, however often it is named. */
export function readPacks(files: readonly string[]): Promise<Source[]> {
  const paths = files.map((file) => resolve(file));
  return Promise.all(files.filter((file, index) => paths.indexOf(resolve(file)) === index).map(readPack));
}

/** A Datasworn file is turned into a pack. */
async function readPack(file: string): Promise<Source> {
  const source = readSource(file);
  if (!isRecord(source.value) || source.value.datasworn_version === undefined) return source;
  const result = (await import('../datasworn/index.js')).fromDatasworn(source.value);
  const found = result.ok
    ? result.warnings.map((issue) => source.locate(issue, 'warning'))
    : result.issues.map((issue) => source.locate(issue));
  return {
    ...source,
    isConverted: true,
    value: result.ok ? (result.value as Values) : undefined,
    findings: [...source.findings, ...found],
  };
}

/**
 * Adds packs to their game, each after those that it requires. Those are looked for among the `known` files, and
 * then beside the pack, in a file named for their id. The first pack with mistakes is thrown, as `BadFiles`.
 */
export async function stackOf(wanted: readonly Source[], known: readonly Source[], game?: string): Promise<Stack> {
  const playable = await (baseNamed(game ?? '') ?? baseFor(wanted[0] as Source))();
  const layers: Layer[] = [];
  const warnings: Finding[] = [];
  const pool = [...known];
  let { rules } = playable;

  const add = async (source: Source, waiting: readonly Source[]) => {
    if (layers.some((layer) => layer.source === source)) return;
    const pack = packIn(source);
    for (const [index, id] of listOf(pack.requires).entries()) {
      // The checker refuses what is not an id.
      if (typeof id !== 'string' || !/^[\w-]+$/.test(id)) continue;
      const path = ['requires', index];
      const required =
        pool.find(({ value }) => isRecord(value) && value.id === id) ?? (await besideOf(source, id, path));
      if (required === source || waiting.includes(required)) {
        fail(
          source,
          'circular-requires',
          path,
          `This pack requires ${quote(id)}, which leads back to it. Drop one of the requirements.`,
        );
      }
      if (!pool.includes(required)) pool.push(required);
      await add(required, [...waiting, source]);
    }
    const result = extend(rules, pack);
    if (!result.ok)
      throw new BadFiles(inFileOrder([...source.findings, ...result.issues.map((issue) => source.locate(issue))]));
    // Nobody edits a Datasworn file, so advice on rewriting it is no use.
    const advice = source.isConverted ? [] : result.warnings;
    warnings.push(...inFileOrder([...source.findings, ...advice.map((issue) => source.locate(issue, 'warning'))]));
    layers.push({ source, pack, before: rules });
    rules = result.value;
  };
  for (const source of wanted) await add(source, []);
  return { rules, sampleGame: playable.sampleGame, layers, warnings };
}

function baseNamed(name: string): (() => Promise<Playable>) | undefined {
  return Object.entries(BASES).find(([id]) => bare(id) === bare(name))?.[1];
}

function baseFor(source: Source): () => Promise<Playable> {
  const { game } = packIn(source);
  const why =
    game === undefined ? 'Say which game this pack is for, with "game".' : `There is no game called ${quote(game)}.`;
  const base = typeof game === 'string' ? baseNamed(game) : undefined;
  return base ?? fail(source, 'unknown-game', ['game'], `${why} Use one of: ${Object.keys(BASES).join(', ')}.`);
}

function packIn(source: Source): Values {
  const { value, findings } = source;
  if (value === undefined) throw new BadFiles(findings);
  const found = value === null ? 'nothing' : quote(value);
  return isRecord(value)
    ? value
    : fail(source, 'wrong-type', [], `A pack has an "id" and a "game", but this file holds ${found}.`);
}

async function besideOf(source: Source, id: string, path: Path): Promise<Source> {
  const file = EXTENSIONS.map((extension) => join(dirname(source.file), `${id}.${extension}`)).find((name) =>
    existsSync(name),
  );
  const beside = file && (await readPack(file));
  if (beside && packIn(beside).id === id) return beside;
  return fail(
    source,
    'missing-pack',
    path,
    `This pack requires ${quote(id)}. Name that pack's file too, or keep it beside this one as ${id}.yaml.`,
  );
}

function fail(source: Source, code: Issue['code'], path: Path, message: string): never {
  throw new BadFiles([...source.findings, source.locate({ code, path, message })]);
}

function inFileOrder(findings: Finding[]): Finding[] {
  return findings.sort((a, b) => a.line - b.line || a.column - b.column);
}
