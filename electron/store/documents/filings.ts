import type { FilingSummary } from '../../../shared/filing';
import type { Overview } from '../../../shared/library';
import type { TakenStep } from '../files/journal';
import type { Library } from '../database/library';

export interface KnownFiling {
  id: number;
  journal: string;
  /** Of the journal, when it was last read. */
  stamp: string | null;
}

export function addFiling(library: Library, journal: string): void {
  // A journal's name comes round again if the target was deleted.
  library.run('INSERT OR REPLACE INTO filings (journal) VALUES (?)', journal);
}

export function knownFilings(library: Library): KnownFiling[] {
  return library.all('SELECT id, journal, stamp FROM filings');
}

export function listFilings(library: Library): Overview['filings'] {
  const rows = library.all<{ id: number; summary: string }>(
    'SELECT id, summary FROM filings WHERE summary IS NOT NULL ORDER BY id DESC LIMIT 50',
  );
  return rows.map(({ id, summary }) => ({ id, ...(JSON.parse(summary) as FilingSummary) }));
}

/** Marks as filed the documents of the steps that stand, and no others of this filing. */
export function recordFiling(
  library: Library,
  { id, stamp }: KnownFiling,
  summary: FilingSummary,
  steps: TakenStep[],
): void {
  library.transaction(() => {
    library.run(
      'UPDATE documents SET filed_as = NULL, filed_to = NULL, filing_id = NULL, missing = 0 WHERE filing_id = ?',
      id,
    );
    for (const { documentId, label, to } of steps) {
      library.run(
        "UPDATE documents SET filed_as = ?, filed_to = ?, filing_id = ? WHERE id = ? AND reason IS NOT 'removed'",
        ...[label, to, id, documentId ?? null],
      );
    }
    library.run('UPDATE filings SET stamp = ?, summary = ? WHERE id = ?', stamp, JSON.stringify(summary), id);
  });
}
