import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { refuse, whyNot } from '../../core/errors.js';
import { render } from '../../core/phrase.js';
import { saveSession } from '../../index.js';
import { writeWhole } from '../disk.js';
import type { Seat } from './seat.js';

/** Saves the game, and makes this the file that later changes go to. It never replaces any other file. */
export function saveTo(seat: Seat, file = seat.file ?? unusedName(seat, '.')): void {
  if (existsSync(file) && resolve(file) !== resolve(seat.file ?? '')) {
    refuse('file-exists', `${file} already exists. Save under another name, or go on with it by --resume.`);
  }
  const host = { packFiles: seat.packFiles.map((pack) => relative(dirname(file), pack)) };
  writeWhole(file, `${saveSession(seat.session, { host })}\n`);
  seat.file = file;
  seat.saved = seat.session;
}

/** Keeps the save file up to date, if there is one. A failure is told, and play goes on. */
export function keepSaved(seat: Seat): void {
  const why = seat.file && seat.saved !== seat.session && whyNot(() => saveTo(seat));
  if (why) seat.terminal.warn(`${render(why)} The game goes on, unsaved. Try: save ANOTHER-FILE`);
}

/** Saves whatever is unsaved as play stops: to the game's file, or else to a new one here, or else among temporary files. */
export function rescue(seat: Seat): boolean {
  for (const file of [seat.file ?? [], unusedName(seat, '.'), unusedName(seat, tmpdir())].flat()) {
    const why = seat.saved !== seat.session && whyNot(() => saveTo(seat, file));
    if (!why) return true;
    seat.terminal.warn(render(why));
  }
  return false;
}

function unusedName({ session }: Seat, folder: string): string {
  for (let count = 1; ; count++) {
    const file = join(folder, `${session.rules.id}${count > 1 ? `-${count}` : ''}.save.json`);
    if (!existsSync(file)) return file;
  }
}

/** A word as a shell must be given it. */
export function shellWord(word: string): string {
  return /^[\w./:@+-]+$/.test(word) ? word : `"${word.replace(/["$`]/g, '\\$&')}"`;
}
