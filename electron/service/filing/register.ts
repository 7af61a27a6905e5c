import type { SpreadsheetFormat } from '../../../shared/documents';
import { LISTED_FILES, type FilingSummary } from '../../../shared/filing';
import { standingSteps, type Journal } from '../../store/files/journal';
import { readable } from '../../readers/names';
import { rounded, toSpreadsheet } from '../export/spreadsheet';

export function summarise(journal: Journal): FilingSummary {
  const { into, at, move, steps, ended, failed } = journal;
  return {
    into,
    at,
    move,
    filed: standingSteps(journal).length,
    restored: steps.filter(({ state }) => state === 'undone').length,
    finished: ended.has('filing'),
    failed: failed.slice(0, LISTED_FILES).map(({ path, detail }) => ({ path: readable(path), detail })),
    kept: steps
      .flatMap(({ to, kept }) => (kept ? { path: readable(to), reason: kept } : []))
      .slice(0, LISTED_FILES),
  };
}

/** A row for each file that was filed and has not been taken back. */
export function exportRegister(journal: Journal, format: SpreadsheetFormat): Promise<Buffer> {
  const filedAt = new Date(journal.at).toISOString();
  const rows = standingSteps(journal).map(({ from, to, label, confidence, byPerson, move }) => [
    ...[readable(from), readable(to), label, rounded(confidence), journal.model],
    ...[byPerson ? 'person' : 'model', move ? 'moved' : 'copied', filedAt],
  ]);
  const header = ['old_path', 'new_path', 'class', 'confidence', 'model', 'decided_by', 'action', 'filed_at'];
  return toSpreadsheet([header, ...rows], format);
}
