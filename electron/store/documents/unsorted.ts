import type { Library } from '../database/library';
import { NOT_REMOVED, sourcesOf } from '../queries/scopes';
import { FILE_PATH } from './documents';
import type { TrainingDocument } from './examples';

export type UnsortedDocument = Omit<TrainingDocument, 'label' | 'otherLabels'>;

/** A file that a model filed into a sorted source counts once, as the batch's document that it came from. */
const IS_FILED_TWIN = `(d.filed_as IS NOT NULL AND EXISTS (
  SELECT 1 FROM documents AS twin INDEXED BY documents_by_content
  WHERE twin.content_id = d.content_id AND twin.source_id IN ${sourcesOf('batch')}))`;

/**
 * Readable documents with no label, in the library and its batches; never those of a test source. Of more than `limit`,
 * a sample by a hash of the text's id, which stays much the same as documents come and get sorted.
 */
export function unsortedDocuments(library: Library, limit: number): UnsortedDocument[] {
  return library.all<UnsortedDocument>(
    `SELECT d.id, content_id AS contentId, ${FILE_PATH} AS path, row FROM documents AS d
     WHERE d.id IN (
       SELECT id FROM documents AS d
       WHERE class_id IS NULL AND content_id IS NOT NULL AND ${NOT_REMOVED} AND +source_id NOT IN ${sourcesOf('test')}
         AND NOT ${IS_FILED_TWIN}
       ORDER BY content_id * 2654435761 % 4294967296, id LIMIT ?)
     ORDER BY d.id`,
    limit,
  );
}
