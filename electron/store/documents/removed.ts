// Documents that a person has removed. Only their places and labels are left, and their text is read again to restore them.
import { join } from 'node:path';
import type { RemovedDocument } from '../../../shared/library';
import { readable } from '../../readers/names';
import type { Library } from '../database/library';
import { countKept } from '../queries/kept';
import { IDS, LABEL } from '../queries/scopes';

/** A batch that has been removed itself is not read again, and a test source is no part of the library. */
const REMOVED = `sources AS s CROSS JOIN documents AS d ON d.source_id = s.id
  WHERE d.state = 'removed' AND NOT s.closed AND s.role <> 'test'`;

export function countRemoved(library: Library): number {
  return countKept(library, 'removed', REMOVED);
}

/** By place. */
export function listRemoved(library: Library): RemovedDocument[] {
  const rows = library.objects<RemovedDocument & { root: string }>(
    { id: 'id', root: 'root', path: 'path', sheet: 'sheet', row: 'nullif(row, 0)', label: 'label' },
    `(SELECT d.id, s.path AS root, d.path, sheet, row, ${LABEL} AS label FROM ${REMOVED} ORDER BY 2, 3, 4, 5 LIMIT -1)`,
  );
  return rows.map(({ root, path, ...row }) => ({ ...row, path: readable(join(root, path)) }));
}

/** The sources in which any of these documents is removed. */
export function sourcesOfRemoved(library: Library, ids: number[]): number[] {
  return library.ids(`SELECT DISTINCT s.id FROM ${REMOVED} AND d.id IN ${IDS}`, JSON.stringify(ids));
}
