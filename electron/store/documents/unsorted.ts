import type { Library } from '../database/library';
import { IN_LIBRARY } from '../queries/scopes';
import { FILE_PATH } from './documents';
import type { TrainingDocument } from './examples';

export type UnsortedDocument = Omit<TrainingDocument, 'label' | 'otherLabels'>;

/**
 * Readable documents with no label, so never those of a test source. Of more than `limit`, a sample by a hash of the
 * text's id, which stays much the same as documents come and get sorted.
 */
export function unsortedDocuments(library: Library, limit: number): UnsortedDocument[] {
  return library.all<UnsortedDocument>(
    `SELECT d.id, content_id AS contentId, ${FILE_PATH} AS path, row FROM documents AS d
     WHERE d.id IN (
       SELECT id FROM documents AS d
       WHERE class_id IS NULL AND content_id IS NOT NULL AND ${IN_LIBRARY}
       ORDER BY content_id * 2654435761 % 4294967296, id LIMIT ?)
     ORDER BY d.id`,
    limit,
  );
}
