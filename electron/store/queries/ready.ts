// How many of a batch's documents the next filing would file, as far as the library knows without reading the target.
import type { Batch } from '../../../shared/library';
import type { Library } from '../database/library';
import { currentNames } from '../documents/classes';
import { prefersMove } from '../database/preferences';
import { IS_SPARE } from './related-files';
import { countKept, tally } from './kept';
import { filed, HAS_SUCCESSOR, IN_BATCH, IS_FILED, LABEL, NOT_REMOVED, UNTRACED } from './scopes';
import { tallyBatch } from './tallies';

/** Sure and confirmed documents that are not missing, filed files whose class a person has changed since, and second downloads. */
function countReady(library: Library, batchId: number, { sure, confirmed }: Batch['counts']): number {
  const missing = countKept(
    library,
    `missing in ${batchId}`,
    `sources AS s CROSS JOIN documents AS d ON d.source_id = s.id
     WHERE s.id = ? AND d.class_id IS NOT NULL AND d.state = 'missing'
       AND ${IN_BATCH} AND NOT ${IS_FILED} AND NOT ${HAS_SUCCESSOR}`,
    batchId,
  );
  const renamedOrCorrected = tally<{ path: string; filedAs: string; label: string }>(library, {
    slot: `filed under another name in ${batchId}`,
    by: ['path', 'filedAs', 'label'],
    sql: `SELECT ${filed('path')} AS path, ${filed('label')} AS filedAs, ${LABEL} AS label, count(*) AS documents
          FROM sources AS s CROSS JOIN documents AS d ON d.source_id = s.id
          WHERE s.id = ? AND d.class_id IS NOT NULL AND EXISTS (SELECT 1 FROM filed_files) AND ${IS_FILED}
            AND ${NOT_REMOVED} AND ${IN_BATCH} AND ${filed('label')} <> ${LABEL} GROUP BY 1, 2, 3`,
    values: [batchId],
  });
  const currentName = currentNames(library);
  const misfiled = renamedOrCorrected.filter(({ filedAs, label }) => currentName(filedAs) !== label);
  // A copy leaves second downloads where they are.
  const spares = prefersMove(library)
    ? countKept(
        library,
        `spare in ${batchId}`,
        `documents AS d WHERE d.source_id = ? AND EXISTS (SELECT 1 FROM filed_files) AND ${IS_SPARE}`,
        batchId,
      )
    : 0;
  return sure + confirmed + spares - missing + new Set(misfiled.map(({ path }) => path)).size;
}

export function countBatch(library: Library, batchId: number): Pick<Batch, 'counts' | 'ready' | 'untraced'> {
  const counts = tallyBatch(library, batchId);
  const untraced = library.number(
    `SELECT count(*) FROM documents AS d WHERE +d.source_id = ? AND ${UNTRACED}`,
    batchId,
  );
  return { counts, ready: countReady(library, batchId, counts), untraced };
}
