import { readJournal, standingSteps } from '../../store/files/journal';
import { stampOf } from '../../readers/stamp';
import { knownFilings, recordFiling } from '../../store/documents/filings';
import type { Library } from '../../store/database/library';
import { summarise } from './register';

/** Brings the library into step with its filings' journals, which a crash or `guilei undo` may have left ahead of it. */
export function syncFilings(library: Library): void {
  for (const filing of knownFilings(library)) {
    const stamp = stampOf(filing.journal);
    if (!stamp || stamp === filing.stamp) continue;
    try {
      const journal = readJournal(filing.journal);
      if (journal) recordFiling(library, { ...filing, stamp }, summarise(journal), standingSteps(journal));
    } catch {
      // A damaged journal or a full disk must not keep the library shut. Filing there again names the cause.
    }
  }
}
