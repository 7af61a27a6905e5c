import { basename, join } from 'node:path';
import { EXPLAINED_CHARACTERS } from '../../../shared/documents';
import type { DocumentQuery, DocumentRow } from '../../../shared/library';
import { readable } from '../../readers/names';
import { parseSearch, type Search } from '../../text/search';
import { currentNames } from '../documents/classes';
import { excerptOf } from '../documents/documents';
import type { Library } from '../database/library';
import { IDS, LIBRARY_STATUS } from './scopes';
import { select, selectIds } from './selections';

export type ListedDocument = DocumentRow & { path: string; stamp: string | null };

const CHARACTERS_BEFORE_HIT = 12;

/** The stretch of the text around its first hit. Most hits are near the start, so that is tried first. */
function excerptAtHit(library: Library, contentId: number | null, search: Search): string | undefined {
  for (const length of [1500, EXPLAINED_CHARACTERS]) {
    const found = library.get<{ text: string }>(
      'SELECT substr(text, 1, ?) AS text FROM contents WHERE id = ?',
      length,
      contentId,
    );
    const [hit] = search.findHits(found?.text ?? '', 1);
    if (!hit) continue;
    const from = Math.max(0, hit.start - CHARACTERS_BEFORE_HIT);
    return (from ? '…' : '') + excerptOf(found!.text.slice(from));
  }
  return undefined;
}

/** The rows of some of a query's documents, in the order of `ids`. */
export function describeDocuments(library: Library, query: DocumentQuery, ids: number[]): ListedDocument[] {
  const { from, values, prediction } = select(query);
  const rows = library.all<ListedDocument & { root: string; contentId: number | null }>(
    `SELECT d.id, d.path, iif(row > 0, row, NULL) AS row, reason, stamp, d.content_id AS contentId,
            ${LIBRARY_STATUS.missing} AS missing, decided AS confirmed,
            ${prediction[0]} AS predicted, ${prediction[1]} AS confidence, ${prediction[2]} AS familiar,
            (SELECT path FROM sources WHERE id = source_id) AS root,
            (SELECT excerpt FROM contents WHERE id = d.content_id) AS excerpt,
            coalesce((SELECT name FROM classes WHERE id = class_id),
                     (SELECT given FROM sources WHERE id = source_id AND role = 'test')) AS label
     FROM ${from} AND d.id IN ${IDS}`,
    ...values,
    JSON.stringify(ids),
  );
  const search = parseSearch(query.search ?? '');
  const currentName = currentNames(library);
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => {
    if (!byId.has(id)) return [];
    const { root, contentId, ...row } = byId.get(id)!;
    const name = readable(basename(row.path || root));
    const excerpt = (search && excerptAtHit(library, contentId, search)) ?? row.excerpt;
    return {
      ...row,
      name,
      excerpt,
      path: join(root, row.path),
      predicted: row.predicted && currentName(row.predicted),
      familiar: Boolean(row.familiar),
      missing: Boolean(row.missing),
      confirmed: Boolean(row.confirmed),
      hits: search && { name: search.findHits(name), excerpt: search.findHits(excerpt ?? '') },
    };
  });
}

export function allDocuments(library: Library, query: DocumentQuery): ListedDocument[] {
  return describeDocuments(library, query, selectIds(library, query));
}

/** A person's label goes before the model's, whose confidence says nothing of a class that they chose instead. */
export function verdictOf({
  label,
  predicted,
  confidence,
}: DocumentRow): Pick<DocumentRow, 'label' | 'confidence'> {
  return { label: label ?? predicted, confidence: label === null || label === predicted ? confidence : null };
}
