// Output paths are checked before the work starts, so that a mistake costs neither time nor a file.
import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { hasEnding } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import { isSameFile } from '../../readers/file-id';
import { isModelFile } from '../../store/files/model-file';
import { writeError } from '../../store/files/write-file';

/** Nothing may replace a document that it comes from. */
export function checkDestination(path: string, inputs: { path: string }[]): void {
  try {
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw writeError(path, error);
  }
  for (const input of existsSync(path) ? new Set(inputs.map((entry) => entry.path)) : [])
    if (isSameFile(path, input)) throw new GuileiError('would-overwrite', { path });
}

/** A model may replace only another model. */
export async function checkModelOutput(path: string): Promise<void> {
  checkDestination(path, []);
  if (existsSync(path) && !(await isModelFile(path))) throw new GuileiError('not-own-output', { path });
}

/** Returns the format that the path's ending names. */
export function checkOutput<Format extends string>(
  path: string,
  formats: readonly Format[],
  inputs: { path: string }[],
): Format {
  const format = formats.find((ending) => hasEnding(path, [ending]));
  if (!format)
    throw new GuileiError('unknown-export', {
      path,
      endings: formats.map((ending) => `.${ending}`).join(', '),
    });
  checkDestination(path, inputs);
  return format;
}
