import { closeSync, constants, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { Refusal } from './content';
import { MAX_FILE_BYTES } from './limits';
import { onDisk } from './names';
import { HEAD_BYTES } from './sniff';

export interface OpenFile {
  size: number;
  /** The first bytes, which tell the format. */
  head: Buffer;
  read(maxBytes?: number): Buffer;
}

export function withFile<T>(path: string, use: (file: OpenFile) => T): T {
  let descriptor: number | undefined;
  try {
    // Without O_NONBLOCK, opening a named pipe waits for ever.
    const opened = (descriptor = openSync(onDisk(path), constants.O_RDONLY | constants.O_NONBLOCK));
    const stats = fstatSync(opened);
    if (!stats.isFile()) throw new Refusal('unsupported');
    const start = Buffer.allocUnsafe(Math.min(stats.size, HEAD_BYTES));
    const head = start.subarray(0, readSync(opened, start, 0, start.length, 0));
    return use({
      size: stats.size,
      head,
      read(maxBytes = MAX_FILE_BYTES) {
        if (stats.size > maxBytes) throw new Refusal('too-large');
        return stats.size <= HEAD_BYTES ? head : readFileSync(opened);
      },
    });
  } catch (error) {
    throw error instanceof Error && 'syscall' in error ? new Refusal('no-access') : error;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
