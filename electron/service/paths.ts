import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, relative, sep } from 'node:path';
import { pathError } from '../readers/path-kind';

/** The one spelling of an existing path, as typed or pasted: perhaps in quotation marks, or starting with ~. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path.replace(/^"(.+)"$/, '$1').replace(/^~(?=$|[\\/])/, homedir));
  } catch (error) {
    throw pathError(path, error);
  }
}

export function modifiedAt(path: string): number {
  return statSync(realPath(path)).mtimeMs;
}

export function isInside(path: string, folder: string): boolean {
  const steps = relative(folder, path);
  return steps !== '' && steps.split(sep)[0] !== '..' && !isAbsolute(steps);
}
