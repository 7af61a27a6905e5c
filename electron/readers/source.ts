import { statSync } from 'node:fs';
import { isTablePath } from '../../shared/documents';
import { GuileiError } from '../../shared/errors';
import type { ColumnChoice } from './columns';
import { readCsv } from './csv';
import type { Listing } from './entry';
import { listFolder } from './folder';

/** The error for a path that the file system refused. */
export function pathError(path: string, error: unknown): GuileiError {
  const { code } = error as NodeJS.ErrnoException;
  return new GuileiError(code === 'ENOENT' || code === 'ENOTDIR' ? 'not-found' : 'no-access', { path });
}

export function kindOfPath(path: string): 'folder' | 'table' | 'file' {
  try {
    if (statSync(path).isDirectory()) return 'folder';
  } catch (error) {
    throw pathError(path, error);
  }
  return isTablePath(path) ? 'table' : 'file';
}

/** The documents at a path: a folder's files, a table's rows, or (where no labels are needed) one file. */
export function listSource(path: string, choice: ColumnChoice): Listing {
  const kind = kindOfPath(path);
  if (kind === 'file' && choice.needsLabel) throw new GuileiError('not-a-source', { path });
  if (kind === 'file') return { entries: [{ path }], labels: [] };
  const listing = kind === 'folder' ? listFolder(path) : readCsv(path, choice);
  if (choice.needsLabel && !listing.entries.some((entry) => entry.label !== undefined)) {
    throw new GuileiError(kind === 'folder' ? 'no-class-folders' : 'no-documents', { path });
  }
  if (!listing.entries.length) throw new GuileiError('no-documents', { path });
  return listing;
}
