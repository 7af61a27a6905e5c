// The journals in the targets are the record of filings. The library holds what it last read there.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { JOURNAL_FOLDER, listChildren } from '../../../readers/folder';
import { stampOf } from '../../../readers/stamp';
import type { Library } from '../../../store/database/library';
import { recordingFiles } from '../../../store/filings/filed-files';
import { knownFilings, markFilingRead, relinkFiling, type KnownFiling } from '../../../store/filings/filings';
import { putGivenNames } from '../../../store/filings/given-names';
import { forgetSetAside } from '../../../store/filings/set-aside';
import { rememberSteps } from '../../../store/filings/unattended';
import { addUnfiled, listFailed } from '../../../store/filings/unfiled-files';
import { listSources } from '../../../store/documents/sources';
import { readingJournals, readJournal, targetOf, type Journal } from '../../../store/files/journal';
import { groupBy } from '../../../../shared/group-by';
import { atOnce, type Steps } from '../../../store/steps';
import { inSteps } from '../../jobs/pacing';
import { givenNamesIn } from '../given-names';
import { isFiled, ledgerOf, liveSteps } from '../ledger';
import { summarise } from './summary';

/** A target that was deleted and made again reuses journal names, so the time must match too. */
export function isJournalOf({ summary }: KnownFiling, journal: Journal | undefined): journal is Journal {
  return journal !== undefined && (!summary || summary.at === journal.at || journal.damaged.includes(1));
}

function unlessItFails<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A target that has gone is looked for under another name beside its old place, among the sources, and in `hints`. */
function findLostTargets(library: Library, hints: string[]): void {
  for (const filing of knownFilings(library).filter(({ journal }) => !existsSync(journal))) {
    const beside = unlessItFails(() => listChildren(dirname(targetOf(filing.journal)))) ?? [];
    const places = [...hints, ...[...listSources(library), ...beside].map(({ path }) => path)];
    const found = places
      .map((into) => join(into, JOURNAL_FOLDER, basename(filing.journal)))
      .filter(
        (path) => existsSync(path) && unlessItFails(() => readJournal(path))?.at === filing.summary?.at,
      );
    // Of two copies of a target, only a person can say which is meant.
    if (found.length && (new Set(found).size === 1 || hints.includes(targetOf(found[0]!))))
      relinkFiling(library, filing.id, found[0]!);
  }
}

/** A later filing can change which steps of an earlier one stand, so a target's journals are read together. */
function* syncingTarget(library: Library, into: string, filings: KnownFiling[]): Steps<void> {
  const stamps = filings.map(({ journal }) => stampOf(journal));
  if (filings.every(({ stamp }, i) => !stamps[i] || stamp?.startsWith(`${stamps[i]} `))) return;
  const journals = yield* readingJournals(into);
  const ledger = ledgerOf(journals);
  for (const [i, filing] of filings.entries()) {
    const journal = journals.find(({ path }) => path === filing.journal);
    if (!isJournalOf(filing, journal)) continue;
    const steps = liveSteps(journal, ledger);
    const stamp = `${stamps[i]} ${steps.length}`;
    const later = journals.slice(journals.indexOf(journal) + 1);
    const markRead = (): void =>
      markFilingRead(
        library,
        filing.id,
        stamp,
        summarise(journal, later, ledger, listFailed(library, filing.id)),
      );
    if (stamp === filing.stamp) {
      // Its own steps are as they were, but a later filing may have ended one of its notices.
      markRead();
      yield;
      continue;
    }
    for (const step of journal.steps.filter((step) => step.aside && isFiled(step))) {
      yield;
      forgetSetAside(library, step);
    }
    rememberSteps(library, journal.steps.filter(isFiled));
    putGivenNames(library, givenNamesIn(journal.steps));
    yield* recordingFiles(library, filing.id, steps);
    // A journal names these if it was cut short, or is from an older version, and only until the target is tidied.
    addUnfiled(library, filing.id, journal.unfiled);
    markRead();
  }
}

function* syncing(library: Library, hints: string[]): Steps<void> {
  unlessItFails(() => findLostTargets(library, hints));
  const filings = knownFilings(library).sort((a, b) => a.id - b.id);
  for (const [into, own] of groupBy(filings, ({ journal }) => targetOf(journal))) {
    try {
      yield* syncingTarget(library, into, own);
    } catch {
      // A journal that cannot be opened, or a full disk, must not keep the library shut. Filing there names the cause.
    }
  }
}

/** For each library, its latest sync. Each waits for the one before, which may have read an older journal. */
const latestSyncs = new WeakMap<Library, Promise<void>>();

/** Brings the library into step with the journals, which a crash or `guilei undo` may have left ahead of it. */
export function syncFilings(library: Library, hints: string[] = []): Promise<void> {
  const run = (): Promise<void> => inSteps(syncing(library, hints));
  const sync = latestSyncs.get(library)?.then(run, run) ?? run();
  latestSyncs.set(library, sync);
  return sync;
}

/** For opening a library, which must not show what is no longer true. */
export const syncFilingsAtOnce = (library: Library): void => atOnce(syncing(library, []));
