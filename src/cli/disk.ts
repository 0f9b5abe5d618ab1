import {
  closeSync,
  fsyncSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { refuse } from '../core/errors.js';
import { own } from '../core/json.js';
import { LIMITS } from '../files/limits.js';

const CHUNK = 1 << 16;

const CAUSES = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Reads a file in chunks, so that one past the limit is refused early, even if it never ends. */
export function readBytes(file: string, limit: number = LIMITS.fileBytes): Buffer {
  return onDisk('read', file, () =>
    withFile(file, 'r', (handle) => {
      const chunks: Buffer[] = [];
      for (let total = 0; total <= limit; ) {
        const chunk = Buffer.allocUnsafe(CHUNK);
        const size = readSync(handle, chunk);
        if (!size) return Buffer.concat(chunks);
        chunks.push(chunk.subarray(0, size));
        total += size;
      }
      return refuse('too-large', `${file} is larger than ${limit / 1e6} MB, which is the limit.`);
    }),
  );
}

/** Writes beside the file and then swaps the two, so that a crash or a full disk leaves the old one whole. */
export function writeWhole(file: string, text: string): void {
  onDisk('write', file, () => {
    const old = statSync(file, { throwIfNoEntry: false });
    // A device or a pipe must be written to, not replaced.
    if (old && !old.isFile()) return writeFileSync(file, text);
    const target = old ? realpathSync(file) : file;
    const draft = `${target}.${process.pid}.tmp`;
    try {
      withFile(
        draft,
        'w',
        (handle) => {
          writeFileSync(handle, text);
          fsyncSync(handle);
        },
        old?.mode,
      );
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

function withFile<T>(file: string, flags: string, use: (handle: number) => T, mode?: number): T {
  const handle = openSync(file, flags, mode);
  try {
    return use(handle);
  } finally {
    closeSync(handle);
  }
}

function onDisk<T>(verb: 'read' | 'write', file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    return refuse(`cannot-${verb}`, `Cannot ${verb} ${file}: ${own(CAUSES, code ?? '') ?? code}.`);
  }
}
