// What the library last read in its filings' journals.
import { existsSync } from 'node:fs';
import type { FilingSummary } from '../../../shared/filing';
import type { Overview } from '../../../shared/library';
import { decode } from '../../readers/decode';
import { onDisk } from '../../readers/names';
import type { Library } from '../database/library';

export interface KnownFiling {
  id: number;
  journal: string;
  /** Of the journal, when it was last read. */
  stamp: string | null;
  summary: FilingSummary | null;
}

export function addFiling(library: Library, journal: string, isUnattended = false): number {
  // If the target was deleted and made again, a new journal may have an old one's path.
  return library.insert(
    'INSERT OR REPLACE INTO filings (journal, is_unattended, is_news) VALUES (?1, ?2, ?2)',
    journal,
    Number(isUnattended),
  );
}

/** For a target that was renamed or moved. Its journal is read again at the next sync. */
export function relinkFiling(library: Library, id: number, journal: string): void {
  library.run('UPDATE OR REPLACE filings SET journal = ?, stamp = NULL WHERE id = ?', journal, id);
}

export function knownFilings(library: Library): KnownFiling[] {
  const rows = library.all<Omit<KnownFiling, 'summary'> & { summary: string | null }>(
    'SELECT id, journal, stamp, summary FROM filings',
  );
  return rows.map((row) => ({ ...row, summary: JSON.parse(row.summary ?? 'null') as FilingSummary | null }));
}

export function listFilings(library: Library): Overview['filings'] {
  const rows = library.all<{
    id: number;
    journal: string;
    summary: string;
    isUnattended: number;
    isNews: number;
  }>(
    `SELECT id, journal, summary, is_unattended AS isUnattended, is_news AS isNews
     FROM filings WHERE summary IS NOT NULL ORDER BY id DESC LIMIT 50`,
  );
  return rows.map(({ id, journal, summary, isUnattended, isNews }) => ({
    id,
    isUnattended: Boolean(isUnattended),
    isNews: Boolean(isNews),
    ...(JSON.parse(summary) as FilingSummary),
    isLost: !existsSync(onDisk(journal)),
  }));
}

/** Call it after the filing's files are recorded. Until then the journal counts as unread, so a crash loses nothing. */
export function markFilingRead(library: Library, id: number, stamp: string, summary: FilingSummary): void {
  library.run('UPDATE filings SET stamp = ?, summary = ? WHERE id = ?', stamp, JSON.stringify(summary), id);
}

/** Empty for a document that could not be read. */
export function textToFile(library: Library, documentId: number): string {
  const found = library.get<{ bytes: Uint8Array }>(
    'SELECT CAST(text AS BLOB) AS bytes FROM contents WHERE id = (SELECT content_id FROM documents WHERE id = ?)',
    documentId,
  );
  // For Chinese, this decodes several times as fast as the database's binding does.
  return found ? decode(Buffer.from(found.bytes), 'utf-8') : '';
}
