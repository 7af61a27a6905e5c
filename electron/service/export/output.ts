// Output paths are checked before the work starts, so that a mistake costs neither time nor a file.
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { hasEnding } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import { isModelFile } from '../../store/files/model-file';
import { writeError } from '../../store/files/write-file';

function requireWritable(path: string): void {
  try {
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw writeError(path, error);
  }
}

/** A model may replace only another model. */
export async function checkModelOutput(path: string): Promise<void> {
  requireWritable(path);
  if (existsSync(path) && !(await isModelFile(path))) throw new GuileiError('would-overwrite', { path });
}

/** Returns the format that the path's ending names. Results may not replace a document that they come from. */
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
  requireWritable(path);
  const target = statSync(path, { throwIfNoEntry: false });
  for (const input of target ? new Set(inputs.map((entry) => entry.path)) : []) {
    const source = existsSync(input) && statSync(input);
    if (source && source.ino === target!.ino && source.dev === target!.dev)
      throw new GuileiError('would-overwrite', { path });
  }
  return format;
}
