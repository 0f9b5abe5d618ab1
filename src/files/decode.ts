import { refuse } from '../core/errors.js';

/** What bytes 0x80 to 0x9f mean in Windows-1252. Not every Node release gets these right. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** The text of a file, and whether its encoding had to be guessed. */
export interface Decoded {
  readonly text: string;
  readonly guessed: boolean;
}

/** Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. Every line then ends in `\n`. */
export function decode(bytes: Uint8Array): Decoded {
  const unicode = decodeAs(encodingOf(bytes), bytes);
  const text = unicode ?? fromWindows1252(bytes);
  if (text.includes('\0') || text.startsWith('{\\rtf') || text.startsWith('%PDF')) {
    refuse('not-text', 'This is not a plain text file. Save it as plain text, in UTF-8.');
  }
  const tidy = text.replace(/^\ufeff+/, '').replace(/\r\r?\n|\r/g, '\n');
  return { text: tidy, guessed: unicode === undefined };
}

/** A pack starts with a plain letter or sign, so UTF-16 without a mark still shows in where its zero byte falls. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : 'utf-8';
}

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function fromWindows1252(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes);
  // Either reading of a file that is partly UTF-8 would garble some of it.
  const lines = buffer.toString('utf8').split('\n');
  const isUtf8 = (line: string) => /[^\0-\x7f]/.test(line) && !line.includes('\ufffd');
  if (!buffer.includes(0) && lines.some(isUtf8)) {
    const line = lines.findIndex((text) => text.includes('\ufffd')) + 1;
    refuse('mixed-encoding', `Line ${line} is not UTF-8, though other lines are. Retype it, and save as UTF-8.`);
  }
  return buffer.toString('latin1').replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
}
