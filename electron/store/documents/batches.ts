// A batch is a source that was added to be classified, or the documents of a sorted source that came with no class.
// Either way it has its source's id.
import { GuileiError } from '../../../shared/errors';
import type { Library } from '../database/library';
import { IN_BATCH, IS_RULED, NOT_REMOVED } from '../queries/scopes';
import { listSources, type Source } from './sources';

/** A sorted source is a batch from its first document with no class that is readable or that a rule matches, and stays one while they are reviewed. */
function isBatch(library: Library, { id, role, modelId, watched }: Source): boolean {
  if (role !== 'sorted' || watched) return role !== 'test';
  const has = (condition: string): boolean =>
    Boolean(
      library.get(
        `SELECT 1 FROM sources AS s CROSS JOIN documents AS d ON d.source_id = s.id
         WHERE s.id = ? AND ${NOT_REMOVED} AND ${condition} LIMIT 1`,
        id,
      ),
    );
  return (
    has(`d.class_id IS NULL AND d.filed_as IS NULL AND (d.reason IS NULL OR ${IS_RULED})`) ||
    (modelId !== null && has(IN_BATCH))
  );
}

/** Newest first. */
export const listBatches = (library: Library): Source[] =>
  listSources(library).filter((source) => isBatch(library, source));

/** Where a path was added both ways, the one that was added to be classified. */
export function findBatch(library: Library, path: string): Source | undefined {
  const found = listSources(library).filter((source) => source.path === path && isBatch(library, source));
  return found.find(({ role }) => role === 'batch') ?? found[0];
}

export function batchWithId(library: Library, batchId: number): Source {
  const source = listSources(library).find(({ id }) => id === batchId);
  if (!source || !isBatch(library, source)) throw new GuileiError('gone');
  return source;
}
