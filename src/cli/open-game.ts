import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { quote, refuse } from '../core/errors.js';
import { isRecord, listOf, type Values } from '../core/json.js';
import { LIMITS } from '../files/limits.js';
import { readSetup } from '../files/setup.js';
import {
  type AnyRules,
  createSession,
  type DiceSource,
  loadSession,
  loadState,
  newGame,
  type Session,
  type State,
} from '../index.js';
import { misuse } from './command.js';
import { decode } from './decode.js';
import { readBytes, readSource } from './disk.js';
import { BadFiles, findingLine, findingsIn } from './findings.js';
import { loadRules, namesGame, type Stack } from './packs.js';
import { SESSION_OPTIONS } from './play/loop.js';
import type { Terminal } from './terminal.js';

export const SETUP = {
  value: 'FILE',
  help: 'Take the characters, ships and foes from this YAML or JSON file',
} as const;

/** Where a game comes from, as the command line has it. */
interface Start {
  readonly seed: string;
  readonly dice?: DiceSource;
  readonly pack?: readonly string[];
  readonly setup?: string;
  readonly resume?: string;
}

/** Opens a save, or starts a game from a setup file or with the sample crew. */
export async function openGame(
  subject: string | undefined,
  { seed, dice, pack = [], setup, resume }: Start,
  terminal: Terminal,
): Promise<{ session: Session; packFiles: string[]; bytes?: Buffer }> {
  if (resume && setup) misuse('Give --resume or --setup, not both.');
  const save = resume === undefined ? undefined : readSave(resume);
  const game = subject ?? save?.game ?? misuse('Say which game or pack to play, or give --resume FILE.');
  // Packs that are named take the place of those that the save remembers, which may have moved or changed.
  const stack = await loadRules(game, pack.length || !namesGame(game) ? pack : save?.packFiles);
  for (const warning of stack.warnings) terminal.warn(findingLine(warning));
  const packFiles = stack.layers.map(({ source }) => source.file);
  if (!save) {
    const state = setup ? stateIn(stack.rules, setup, terminal) : sampleOf(stack);
    return { session: createSession(stack.rules, state, { ...SESSION_OPTIONS, seed, dice }), packFiles };
  }
  const loaded = loadSession(stack.rules, save.text);
  if (!loaded.ok) {
    const hint = loaded.issues[0]?.code === 'missing-pack' ? ' Name every pack with --pack.' : '';
    refuse(
      loaded.issues[0]?.code ?? '',
      `Cannot open ${resume}. ${loaded.issues
        .slice(0, 5)
        .map(({ message }) => message)
        .join(' ')}${hint}`,
    );
  }
  for (const { message } of loaded.warnings) terminal.warn(`${resume}: warning: ${message}`);
  return { session: loaded.value, packFiles, bytes: save.bytes };
}

function readSave(file: string): { bytes: Buffer; text: string; game: string; packFiles: string[] } {
  const bytes = readBytes(file, LIMITS.saveBytes);
  let { text } = decode(bytes);
  let save: unknown;
  try {
    save = JSON.parse(text);
  } catch {
    // The slower reader takes a save that was edited by hand, or says where it goes wrong.
    const {
      value,
      issues: [issue],
    } = readSource('save.json', bytes);
    if (issue && /^\s*\{/.test(text) && !text.trimEnd().endsWith('}')) {
      refuse('bad-save', `${file} has been cut short: it ends before its last bracket. It has been left as it is.`);
    }
    if (issue) {
      refuse(
        'bad-save',
        `${file} cannot be read as a save, and has been left as it is. Line ${issue.line}, column ${issue.column}: ${issue.message}`,
      );
    }
    save = value;
    text = JSON.stringify(value);
  }
  if (!isRecord(save) || typeof save.game !== 'string') {
    refuse('bad-save', `${file} is not a save: it names no game. It has been left as it is.`);
  }
  if (!namesGame(save.game))
    refuse('unknown-game', `${file} is a save of ${quote(save.game)}, which this command does not have.`);
  const remembered = listOf((save.host as Values | undefined)?.packFiles).filter((path) => typeof path === 'string');
  return {
    bytes,
    text,
    game: save.game,
    packFiles: remembered.map((path) => resolve(dirname(file), path)).filter((path) => existsSync(path)),
  };
}

function stateIn(rules: AnyRules, file: string, terminal: Terminal): State {
  const result = readSetup(rules, readSource(file));
  if (!result.ok) throw new BadFiles(findingsIn(file, result.issues));
  for (const warning of findingsIn(file, [], result.warnings)) terminal.warn(findingLine(warning));
  return result.value;
}

/** The sample crew, fitted to the packs. Where there is none, or the packs leave no place for it, one blank character. */
function sampleOf({ rules, sampleGame }: Stack): State {
  const fitted = sampleGame && loadState(rules, sampleGame());
  return fitted?.ok ? fitted.value : newGame(rules, { characters: { player: { name: 'Player' } } });
}
