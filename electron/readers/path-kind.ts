import { statSync } from 'node:fs';
import { isTablePath } from '../../shared/documents';
import { GuileiError } from '../../shared/errors';
import type { Choice } from './tables/columns';

/** The error for a path that the file system refused. */
export function pathError(path: string, error: unknown): GuileiError {
  const { code } = error as NodeJS.ErrnoException;
  return new GuileiError(code === 'ENOENT' || code === 'ENOTDIR' ? 'not-found' : 'no-access', { path });
}

/** A file is a table if its name says so, or if it can only be meant as one. */
export function kindOfPath(path: string, choice?: Choice): 'folder' | 'table' | 'file' {
  try {
    if (statSync(path).isDirectory()) return 'folder';
  } catch (error) {
    throw pathError(path, error);
  }
  return isTablePath(path) || choice?.needsLabel || choice?.textColumns ? 'table' : 'file';
}

/** For what is to be filed. */
export function requireFolder(path: string): void {
  const kind = kindOfPath(path);
  if (kind !== 'folder')
    throw new GuileiError(kind === 'table' ? 'rows-not-filed' : 'not-a-folder', { path });
}
