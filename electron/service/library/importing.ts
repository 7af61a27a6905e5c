import { existsSync, opendirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isTablePath } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import type { SourceChoice } from '../../../shared/sources';
import type { Listing } from '../../readers/entry';
import { isPassedOver, JOURNAL_FOLDER } from '../../readers/folder';
import type { Choice } from '../../readers/tables/columns';
import { READERS_VERSION, rowsInDoubt, TABLES_VERSION } from '../../readers/version';
import type { KnownDocument } from '../../store/rescan/known';
import type { Library } from '../../store/database/library';
import { knownClasses } from '../../store/documents/classes';
import { followFiledClasses } from '../../store/filings/filed-documents';
import { doubtLostFiles } from '../../store/filings/filed-files';
import { noChanges, Rescan, type Changes, type Recorder } from '../../store/rescan/rescanning';
import { requireLittle } from '../../store/rescan/forecast';
import { beginSource, findSource, type Role, type Source } from '../../store/documents/sources';
import { classNames, requireFewEnough } from '../documents/class-names';
import type { Progress } from '../jobs/progress';
import { modifiedAt, realPath } from '../paths';
import type { DocumentPool } from '../workers/document-pool';
import { checkFiled } from './filed-files';
import { identify } from './identifying';
import { listKnownTable, withKnownSheets } from './known-tables';
import { recallFiled } from './recalling';
import { followRegrouping } from './regrouping';
import { rescanEntries, sightingsIn, type RescanOptions } from './rescan';
import { followRoles, historyOf } from './roles';

export type { Changes };

export interface Import extends RescanOptions {
  role: Role;
  path: string;
  /** By default, as it was read before. */
  choice?: SourceChoice;
  /** If it would drop or reclassify much, it fails with what that is, and changes nothing. */
  asksFirst?: boolean;
  /** Makes it an edit that can be undone. */
  record?: Recorder;
}

/** A known source keeps its path even while that cannot be reached. */
export function sourcePath(library: Library, role: Role, typed: string): string {
  return findSource(library, role, typed)?.path ?? realPath(typed);
}

/**
 * An unplugged drive leaves either no folder or, where it was mounted, an empty one. A move may leave hidden files behind.
 * An inbox may well be empty.
 */
export function isOffline({ role, path }: Pick<Source, 'role' | 'path'>): boolean {
  try {
    if (role === 'batch' || !statSync(path).isDirectory()) return !existsSync(path);
    const folder = opendirSync(path);
    let child = folder.readSync();
    while (child && child.name !== JOURNAL_FOLDER && isPassedOver(child.name)) child = folder.readSync();
    folder.closeSync();
    return !child;
  } catch {
    return true;
  }
}

export async function listSource(
  workers: DocumentPool,
  { role, path }: Pick<Import, 'role' | 'path'>,
  choice: Omit<Choice, 'needsLabel'>,
  signal: AbortSignal,
): Promise<Listing> {
  if (choice.files) {
    const entries = choice.files.map((name) => ({ path: join(path, basename(name)) }));
    return { entries: entries.filter((entry) => existsSync(entry.path)), labels: [], passedOver: 0 };
  }
  // An empty folder is normal for an inbox, and for a filing's target after an undo.
  const mayBeEmpty = role === 'batch' || (role === 'sorted' && existsSync(join(path, JOURNAL_FOLDER)));
  return workers.list(path, { ...choice, needsLabel: !mayBeEmpty, mayBeEmpty }, signal);
}

/** Brings a folder or table into the library, reading only what is new or has changed since the last time. */
export async function importSource(
  library: Library,
  workers: DocumentPool,
  request: Import,
  progress: Progress,
): Promise<{ source: Source; changes: Changes; inboxes?: string[] }> {
  const { role, path, reread, restore, record = (work) => work() } = request;
  const known = findSource(library, role, path);
  if (known && isOffline(known)) throw new GuileiError('offline', { path });
  const { roles, ...choice } = request.choice
    ? withKnownSheets(request.choice, known)
    : (known?.choice ?? {});
  const modified = modifiedAt(path);
  if (role !== 'test') await checkFiled(library, workers, progress.signal);
  const isSameChoice = JSON.stringify(choice) === JSON.stringify(known?.choice);
  const isAsBefore =
    known?.complete && isSameChoice && known.modified === modified && statSync(path).isFile();
  // An older version kept none of a row's other cells, or took some titles for totals.
  const isOutdated = isTablePath(path) && (!known?.table || rowsInDoubt(known.table) > 0);
  if (isAsBefore && !isOutdated && !reread && !restore) return { source: known, changes: noChanges() };

  const history = historyOf(library, request, roles);
  const list = (choice: SourceChoice): Promise<Listing> =>
    listSource(
      workers,
      request,
      { ...choice, ...history, knownClasses: knownClasses(library) },
      progress.signal,
    );
  const listing = await (known && isSameChoice ? listKnownTable(library, known, list) : list(choice));
  const { entries, labels, passedOver, table = null } = listing;
  const names =
    role === 'batch' ? [] : classNames([...labels, ...entries.flatMap((entry) => entry.label ?? [])]);
  requireFewEnough(names);
  progress.signal.throwIfAborted();
  // Columns are kept by their headers, which still hold after rows or columns have been inserted.
  const lasting = table
    ? { ...choice, sheets: undefined, otherSheets: undefined, headerRow: undefined, ...table.choice }
    : choice;
  const reading = {
    choice: lasting,
    modified,
    passedOver,
    table: table && { ...table, version: TABLES_VERSION },
  };
  const begin = (): Source => beginSource(library, role, path, reading);
  // A known source is not touched until it is clear what the rescan would do.
  const source = known ? { ...known, ...reading } : begin();
  // Test documents that older readers read are always read again. For other sources, the person is asked first.
  const isStale = ({ row, readBy }: KnownDocument): boolean =>
    !row && role === 'test' && readBy < READERS_VERSION;
  const job = {
    ...request,
    reread: (document: KnownDocument) => reread?.(document) || isStale(document),
    ...{ library, workers, source, progress },
  };
  let identified = known && role === 'sorted' ? await identify(job, entries) : undefined;
  if (identified) {
    // A folder that a person has set aside is neither gone nor regrouped.
    const isListed = ({ path }: KnownDocument): boolean =>
      !listing.setAside?.some((folder) => path.startsWith(`${folder}/`));
    const all = sightingsIn(identified);
    const sightings = all.filter(({ known }) => isListed(known));
    const regrouped = followRegrouping(known!.choice, choice, sightings);
    if (regrouped)
      return importSource(library, workers, { ...request, choice: { ...regrouped, roles } }, progress);
    if (request.asksFirst) requireLittle(library, source, names, sightings);
    // Its documents are about to be forgotten, so they must not be matched.
    if (sightings.length < all.length) identified = undefined;
  }
  if (known) record(begin);
  const rescan = new Rescan(library, source, names, record);
  if (listing.roles) rescan.write(() => followRoles(library, source, listing));
  if (!known && role === 'sorted') await recallFiled(library, source, rescan);
  await rescanEntries(job, rescan, identified ?? (await identify(job, entries)));
  if (role === 'sorted') {
    if (doubtLostFiles(library, source.id)) await checkFiled(library, workers, progress.signal);
    rescan.write(() => followFiledClasses(library, source));
  }
  return {
    source,
    changes: rescan.changes,
    inboxes: listing.inboxes?.map((inbox) => join(path, inbox.path)),
  };
}
