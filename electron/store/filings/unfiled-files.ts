// The files that each filing left where they were. The target may be shared, so its journal does not keep them.
import { LISTED_FILES, type FilingSummary } from '../../../shared/filing';
import { readable } from '../../readers/names';
import type { Library } from '../database/library';
import type { Unfiled } from '../files/journal';

export function addUnfiled(library: Library, filingId: number, files: Unfiled[]): void {
  if (!files.length) return;
  library.run(
    'INSERT OR REPLACE INTO unfiled_files SELECT ?, value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)',
    filingId,
    JSON.stringify(files.map(({ path, reason, detail }) => [readable(path), reason, detail])),
  );
}

export const listUnfiled = (library: Library, filingId: number): Unfiled[] =>
  library.all('SELECT path, reason FROM unfiled_files WHERE filing_id = ?', filingId);

/** Those that it tried to file. */
export const listFailed = (library: Library, filingId: number): FilingSummary['failed'] =>
  library.all(
    'SELECT path, detail FROM unfiled_files WHERE filing_id = ? AND detail IS NOT NULL ORDER BY path LIMIT ?',
    ...[filingId, LISTED_FILES],
  );
