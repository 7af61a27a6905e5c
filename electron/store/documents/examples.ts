// The library's labelled documents, as training and explanations need them.
import { basename } from 'node:path';
import type { SimilarDocument } from '../../../shared/explanation';
import { readable } from '../../readers/names';
import type { Library } from '../database/library';
import { IN_LIBRARY, LABEL, OTHER_LABELS, TRAINED_ON } from '../queries/scopes';
import type { Steps } from '../steps';
import { FILE_PATH, type Stored } from './documents';

export interface TrainingDocument extends Stored {
  id: number;
  label: string;
  otherLabels?: string[];
  row: number;
}

const DOCUMENTS_A_STEP = 8000;

/** In the order in which they were added. */
export function* listingTrainingDocuments(library: Library): Steps<TrainingDocument[]> {
  const documents: TrainingDocument[] = [];
  for (;;) {
    const after = documents.at(-1)?.id ?? 0;
    const some: TrainingDocument[] = library.objects<Omit<TrainingDocument, 'otherLabels'>>(
      { id: 'id', contentId: 'content_id', path: 'path', row: 'row', label: 'label' },
      `(SELECT d.id, content_id, ${FILE_PATH} AS path, row, ${LABEL} AS label
        FROM documents AS d WHERE d.id > ? AND ${TRAINED_ON} ORDER BY d.id LIMIT ${DOCUMENTS_A_STEP})`,
      after,
    );
    const others = otherLabelsById(library, after, some.at(-1)?.id ?? 0);
    for (const document of some) if (others.has(document.id)) document.otherLabels = others.get(document.id);
    documents.push(...some);
    if (some.length < DOCUMENTS_A_STEP) return documents;
    yield;
  }
}

/**
 * The further labels of documents that have several. Those are few, so one query is quicker than one for each
 * document.
 */
function otherLabelsById(library: Library, after: number, last: number): Map<number, string[]> {
  const rows = library.all<{ id: number; others: string }>(
    `SELECT id, ${OTHER_LABELS} AS others FROM documents AS d
     WHERE id IN (SELECT document_id FROM labels WHERE position > 0 AND document_id > ? AND document_id <= ?)`,
    ...[after, last],
  );
  return new Map(rows.map(({ id, others }) => [id, JSON.parse(others) as string[]]));
}

/** Labelled files that could not be read. Their names can still be learned from. */
export function unreadExamples(library: Library): { id: number; path: string; label: string }[] {
  return library.all(`
    SELECT d.id, d.path, k.name AS label FROM documents AS d JOIN classes AS k ON k.id = class_id
    WHERE d.reason IS NOT NULL AND NOT row AND ${IN_LIBRARY} ORDER BY d.id`);
}

type Example = Omit<SimilarDocument, 'similarity'> & { id: number; excerpt: string };

export function describeExample(library: Library, documentId: number): Example | undefined {
  const found = library.get<Example & { others: string }>(
    `SELECT d.id, ${FILE_PATH} AS name, iif(row > 0, row, NULL) AS row, k.name AS label, excerpt,
            ${OTHER_LABELS} AS others
     FROM documents AS d JOIN classes AS k ON k.id = class_id JOIN contents AS c ON c.id = content_id WHERE d.id = ?`,
    documentId,
  );
  if (!found) return undefined;
  const { others, name, ...rest } = found;
  const otherLabels = JSON.parse(others) as string[];
  return { ...rest, name: readable(basename(name)), ...(otherLabels.length && { otherLabels }) };
}
