import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Issue, type Path, quote } from '../core/errors.js';
import { listOf, type Values } from '../core/json.js';
import { checkSource, type PackSource, packSource } from '../files/pack.js';
import { GAMES, type Playable } from '../games/index.js';
import { base2d6, extend } from '../homebrew/index.js';
import type { AnyRules } from '../index.js';
import { misuse } from './command.js';
import { readSource } from './disk.js';
import { BadFiles, type Finding, findingsIn } from './findings.js';
import { foldName } from './play/names.js';

type PackFile = PackSource & { readonly file: string };

/** A pack that has been added, with the rules as they were before it and after it. */
export interface Layer {
  readonly source: PackFile;
  readonly pack: Values;
  readonly before: AnyRules;
  readonly after: AnyRules;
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
  const sources = readPacks(isGame ? files : [gameOrFile, ...files]);
  return stackOf(sources, sources, isGame ? gameOrFile : undefined);
}

/** Whether a word is the id of a game, and not the name of a file. */
export function namesGame(word: string): boolean {
  return baseNamed(word) !== undefined && !/[./\\]/.test(word);
}

/** Reads each file once, however often it is named. */
export function readPacks(files: readonly string[]): PackFile[] {
  const paths = files.map((file) => resolve(file));
  return files.filter((file, index) => paths.indexOf(resolve(file)) === index).map(readPackFile);
}

function readPackFile(file: string): PackFile {
  return { ...packSource(readSource(file)), file };
}

/**
 * Adds packs to their game, each after those that it requires. Those are looked for among the `known` files, and
 * then beside the pack, in a file named for their id. The first pack with mistakes is thrown, as `BadFiles`.
 */
export async function stackOf(wanted: readonly PackFile[], known: readonly PackFile[], game?: string): Promise<Stack> {
  const playable = await (baseNamed(game ?? '') ?? baseFor(wanted[0] as PackFile))();
  const layers: Layer[] = [];
  const warnings: Finding[] = [];
  const pool = [...known];
  let { rules } = playable;

  const add = (source: PackFile, waiting: readonly PackFile[]) => {
    if (layers.some((layer) => layer.source === source)) return;
    const pack = packIn(source);
    for (const [index, id] of listOf(pack.requires).entries()) {
      // The checker refuses what is not an id.
      if (typeof id !== 'string' || !/^[\w-]+$/.test(id)) continue;
      const path = ['requires', index];
      const required = pool.find(({ value }) => value?.id === id) ?? packBeside(source, id, path);
      if (required === source || waiting.includes(required)) {
        fail(
          source,
          'circular-requires',
          path,
          `This pack requires ${quote(id)}, which leads back to it. Drop one of the requirements.`,
        );
      }
      if (!pool.includes(required)) pool.push(required);
      add(required, [...waiting, source]);
    }
    const result = checkSource(source, (value) => extend(rules, value));
    if (!result.ok) throw new BadFiles(findingsIn(source.file, result.issues, source.warnings));
    warnings.push(...findingsIn(source.file, [], result.warnings));
    layers.push({ source, pack, before: rules, after: result.value });
    rules = result.value;
  };
  for (const source of wanted) add(source, []);
  return { rules, sampleGame: playable.sampleGame, layers, warnings };
}

function baseNamed(name: string): (() => Promise<Playable>) | undefined {
  return Object.entries(BASES).find(([id]) => foldName(id) === foldName(name))?.[1];
}

function baseFor(source: PackFile): () => Promise<Playable> {
  const { game } = packIn(source);
  const why =
    game === undefined ? 'Say which game this pack is for, with "game".' : `There is no game called ${quote(game)}.`;
  const base = typeof game === 'string' ? baseNamed(game) : undefined;
  return base ?? fail(source, 'unknown-game', ['game'], `${why} Use one of: ${Object.keys(BASES).join(', ')}.`);
}

function packIn({ file, value, issues, warnings }: PackFile): Values {
  if (!value) throw new BadFiles(findingsIn(file, issues, warnings));
  return value;
}

function packBeside(source: PackFile, id: string, path: Path): PackFile {
  const file = EXTENSIONS.map((extension) => join(dirname(source.file), `${id}.${extension}`)).find((name) =>
    existsSync(name),
  );
  const beside = file && readPackFile(file);
  if (beside && packIn(beside).id === id) return beside;
  return fail(
    source,
    'missing-pack',
    path,
    `This pack requires ${quote(id)}. Name that pack's file too, or keep it beside this one as ${id}.yaml.`,
  );
}

function fail(source: PackFile, code: Issue['code'], path: Path, message: string): never {
  throw new BadFiles(findingsIn(source.file, [source.locate({ code, path, message })], source.warnings));
}
