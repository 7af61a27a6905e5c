// A file of results. Without --overwrite it replaces only an empty file, or Guilei's own output that nobody has changed.
import { readFile } from 'node:fs/promises';
import { GuileiError } from '../../shared/errors';
import { checkOutput } from '../service/export/output';
import { newPath } from '../service/paths';
import { findPlaces } from '../service/process/locations';
import { isAsWritten, keepReplaced, recordOutput } from '../store/files/outputs';
import { codeOf, writeError, writeWhole } from '../store/files/write-file';
import type { CommonOptions } from './options';
import { warn } from './print';

export interface Output<Format> {
  format: Format;
  write: (bytes: Buffer) => Promise<void>;
}

/** Returns the file's bytes if only its form says that it is Guilei's, so that a person may have worked in it. */
async function requireReplaceable(path: string, format: string): Promise<Buffer | undefined> {
  const bytes = await readFile(path).catch((error: unknown) =>
    codeOf(error) === 'ENOENT' ? undefined : Promise.reject(writeError(path, error)),
  );
  if (!bytes?.length) return undefined;
  const isUnchanged = isAsWritten(findPlaces().dataFolder, newPath(path), bytes);
  if (isUnchanged) return undefined;
  if (isUnchanged === false) throw new GuileiError('output-edited', { path });
  const { hasOwnForm } = await import('../service/export/own-output');
  if (!hasOwnForm(bytes, format)) throw new GuileiError('not-own-output', { path });
  return bytes;
}

/** Called before the work starts. Undefined if no path was given. */
export async function planOutput<Format extends string>(
  path: string | undefined,
  formats: readonly Format[],
  inputs: { path: string }[],
  { overwrite }: CommonOptions,
): Promise<Output<Format> | undefined> {
  if (path === undefined) return undefined;
  const format = checkOutput(path, formats, inputs);
  if (!overwrite) await requireReplaceable(path, format);
  return {
    format,
    async write(bytes) {
      // A person may have saved the file while the work ran.
      const old = overwrite ? undefined : await requireReplaceable(path, format);
      const kept = old && !old.equals(bytes) && (await keepReplaced(findPlaces().dataFolder, path, old));
      await writeWhole(path, bytes);
      if (kept) warn(`“${path}” may have been edited, so what it held is kept as “${kept}”.`);
      recordOutput(findPlaces().dataFolder, newPath(path), bytes);
    },
  };
}
