// Resolves the links on a path. The system's own call also settles case and short names on Windows, but fails on
// drives that bypass its mount manager, such as RAM disks and mounted cloud drives. There Node walks the path itself.
import fs from 'node:fs';

const UNSUPPORTED = ['EISDIR', 'EINVAL', 'ENOTSUP', 'UNKNOWN'];

function walk(path: string | Buffer, error: unknown): string {
  if (!UNSUPPORTED.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  return fs.realpathSync(path);
}

export function resolveLinks(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch (error) {
    return walk(path, error);
  }
}

/** For names that need not be UTF-8. */
export function resolveLinksToBytes(path: string | Buffer): Promise<Buffer> {
  return fs.promises.realpath(path, 'buffer').catch((error: unknown) => Buffer.from(walk(path, error)));
}
