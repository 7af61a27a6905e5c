import writeFileAtomic from 'write-file-atomic';
import { GuileiError } from '../../../shared/errors';

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error);

export function writeError(path: string, error: unknown): GuileiError {
  return new GuileiError('cannot-write', {
    path,
    detail: codeOf(error),
  });
}

/** Writes beside the file, flushes, then renames: a crash leaves the old file or the new one, never a part. */
export async function writeWhole(path: string, data: string | Buffer): Promise<void> {
  try {
    await writeFileAtomic(path, data);
  } catch (error) {
    throw writeError(path, error);
  }
}
