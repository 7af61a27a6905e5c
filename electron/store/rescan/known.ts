// A source's documents as a rescan sees them before it changes anything.
import type { UnreadableReason } from '../../../shared/documents';
import type { ScanStage } from '../../readers/content';
import type { Library } from '../database/library';
import type { Source } from '../documents/sources';
import type { Trace } from './matching';

export interface KnownDocument extends Trace {
  id: number;
  state: 'present' | 'missing' | 'removed';
  inode: string | null;
  textHash: string | null;
  contentId: number | null;
  reason: UnreadableReason | null;
  /** The version of the readers that read it. */
  readBy: number;
  scans: ScanStage | null;
  decided: number;
  filedAs: string | null;
}

/** In place of a hash, for a row with no text. */
export const EMPTY_ROW = 'empty';

/**
 * Present documents first, then missing, then removed. Of several with the same bytes, a file is matched to the first.
 */
export function knownIds(library: Library, sourceId: number): number[] {
  return library.ids(
    "SELECT id FROM documents WHERE source_id = ? ORDER BY state <> 'present', state, id LIMIT -1",
    sourceId,
  );
}

/** Within the source, of the files that were there when it was last read. */
export function seenPaths(library: Library, sourceId: number): string[] {
  return library
    .all<{ path: string }>("SELECT path FROM documents WHERE source_id = ? AND state <> 'missing'", sourceId)
    .map(({ path }) => path);
}

/** In the order of `ids`. */
export function knownDocuments(library: Library, ids: number[]): KnownDocument[] {
  return library.objects<KnownDocument>(
    {
      ...{
        id: 'd.id',
        path: 'd.path',
        sheet: 'sheet',
        row: 'row',
        state: 'state',
        stamp: 'stamp',
        inode: 'inode',
      },
      ...{ given: 'given', cells: 'cells', decided: 'decided', filedAs: 'filed_as' },
      ...{ contentId: 'content_id', reason: 'reason', readBy: 'read_by', scans: 'scans' },
      textHash: 'coalesce(c.hash, text_hash)',
      hash: `iif(row, coalesce(c.hash, text_hash, '${EMPTY_ROW}'), d.hash)`,
    },
    `json_each(?) AS chosen CROSS JOIN documents AS d ON d.id = chosen.value
     LEFT JOIN contents AS c ON c.id = content_id`,
    JSON.stringify(ids),
  );
}

export function knownText(library: Library, { contentId }: KnownDocument): string | undefined {
  return library.get<{ text: string }>('SELECT text FROM contents WHERE id = ?', contentId)?.text;
}

export type KnownFile = Pick<Trace, 'path' | 'hash' | 'stamp'>;

/**
 * A sample of a source's files, to recognise it by; in the order of their hashes, which is as good as random. Empty files
 * are all alike, and left out. Missing ones count only in a sorted source that has lost them all.
 */
export function someFiles(library: Library, { id, role }: Source): KnownFile[] {
  const inState = (state: string): KnownFile[] =>
    library.all(
      `SELECT path, hash, stamp FROM documents
       WHERE source_id = ? AND state = ? AND row = 0 AND stamp NOT LIKE '0 %' ORDER BY +hash IS NULL, +hash LIMIT 200`,
      ...[id, state],
    );
  const present = inState('present');
  return present.length || role !== 'sorted' ? present : inState('missing');
}

export interface KnownRow {
  text: string;
  /** The first label in the row's cell. */
  label: string | null;
}

/** A sample of a table's rows, to recognise the table by. None for a source that is no table. */
export function firstRows(library: Library, sourceId: number): KnownRow[] {
  return library.all(
    `SELECT text, given ->> 0 AS label FROM (
       SELECT content_id, given FROM documents WHERE source_id = ? AND row > 0 AND state = 'present' ORDER BY row LIMIT 200)
     JOIN contents ON id = content_id`,
    sourceId,
  );
}
