import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { refuse } from '../core/errors.js';

const WINDOWS = 'windows-1252';

/** The text of a file in Unicode or Windows-1252, and whether its encoding is a guess. */
export function decode(bytes: Buffer): { text: string; guessed: boolean } {
  const encoding = encodingOf(bytes);
  const text = iconv.decode(bytes, encoding);
  if (text.includes('\0') || text.startsWith('{\\rtf') || text.startsWith('%PDF')) {
    refuse('not-text', 'This is not a plain text file. Save it as plain text, in UTF-8.');
  }
  if (encoding === WINDOWS) refuseMixed(bytes);
  return { text, guessed: encoding === WINDOWS };
}

/** chardet misses UTF-16 with no mark, and takes a short Windows-1252 file for Polish or Russian. */
function encodingOf(bytes: Buffer): string {
  if (bytes.subarray(0, 2).includes(0) && bytes[0] !== bytes[1]) return bytes[0] ? 'utf-16le' : 'utf-16be';
  if (isUtf8(bytes)) return 'utf-8';
  return chardet.detect(bytes.subarray(0, 1024))?.match(/^UTF-(16|32).*/)?.[0] ?? WINDOWS;
}

/** Either reading of a file that is partly UTF-8 would garble some of it. */
function refuseMixed(bytes: Buffer): void {
  const lines = bytes.toString().split('\n');
  if (!lines.some((line) => /[^\0-\x7f]/.test(line) && !line.includes('\ufffd'))) return;
  const line = lines.findIndex((text) => text.includes('\ufffd')) + 1;
  refuse('mixed-encoding', `Line ${line} is not UTF-8, though other lines are. Retype it, and save as UTF-8.`);
}
