import { existsSync, opendirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GuileiError, toGuileiError } from '../../../shared/errors';
import type { SourceChoice } from '../../../shared/sources';
import type { Entry, Listing } from '../../readers/entry';
import { stampOf } from '../../readers/stamp';
import { setSourceClasses } from '../../store/documents/classes';
import type { Library } from '../../store/database/library';
import { Scan, type Finding } from '../../store/documents/scanning';
import { beginSource, findSource, type Role, type Source } from '../../store/documents/sources';
import { classNames, requireFewEnough } from '../documents/class-names';
import { createPacer } from '../jobs/pacing';
import { modifiedAt, realPath } from '../paths';
import type { Progress } from '../jobs/progress';
import { inChunks } from '../workers/chunks';
import type { DocumentPool } from '../workers/document-pool';

export interface Import {
  role: Role;
  path: string;
  /** By default, as it was read before. */
  choice?: SourceChoice;
  /** False for a file that is to be left for a later scan. */
  isReady?: (path: string) => boolean;
  /** Awaited as documents come in. */
  onStored?: (source: Source) => Promise<void> | void;
}

export type Changes = Record<Exclude<Finding, 'same'> | 'missing', number>;

/** A known source keeps its path even while that cannot be reached. */
export function sourcePath(library: Library, role: Role, typed: string): string {
  return findSource(library, role, typed)?.path ?? realPath(typed);
}

/** An unplugged drive leaves either no folder or, where it was mounted, an empty one. An inbox may well be empty. */
export function isOffline({ role, path }: Pick<Source, 'role' | 'path'>): boolean {
  try {
    if (role === 'batch' || !statSync(path).isDirectory()) return !existsSync(path);
    const folder = opendirSync(path);
    const isEmpty = !folder.readSync();
    folder.closeSync();
    return isEmpty;
  } catch {
    return true;
  }
}

async function listSource(
  workers: DocumentPool,
  { role, path }: Import,
  choice: SourceChoice,
  signal: AbortSignal,
): Promise<Listing> {
  if (choice.files) {
    const entries = choice.files.map((name) => ({ path: join(path, basename(name)), ocr: choice.ocr }));
    return { entries: entries.filter((entry) => existsSync(entry.path)), labels: [], passedOver: 0 };
  }
  try {
    return await workers.list(path, { ...choice, needsLabel: role !== 'batch' }, signal);
  } catch (error) {
    // An inbox starts empty, and is emptied.
    if (
      role !== 'batch' ||
      toGuileiError(error).failure.code !== 'no-documents' ||
      !statSync(path).isDirectory()
    )
      throw error;
    return { entries: [], labels: [], passedOver: 0 };
  }
}

/** Brings a folder or table into the library, reading only what is new or has changed since the last time. */
export async function importSource(
  library: Library,
  workers: DocumentPool,
  request: Import,
  progress: Progress,
): Promise<{ source: Source; changes: Changes }> {
  const { role, path, isReady = () => true } = request;
  const known = findSource(library, role, path);
  if (known && isOffline(known)) throw new GuileiError('offline', { path });
  const choice = request.choice ?? known?.choice ?? {};
  const modified = modifiedAt(path);
  const changes: Changes = { added: 0, changed: 0, moved: 0, missing: 0 };
  const isSameChoice = JSON.stringify(choice) === JSON.stringify(known?.choice);
  if (known?.complete && isSameChoice && known.modified === modified && statSync(path).isFile())
    return { source: known, changes };

  const { entries, labels, passedOver } = await listSource(workers, request, choice, progress.signal);
  const names =
    role === 'batch' ? [] : classNames([...labels, ...entries.flatMap((entry) => entry.label ?? [])]);
  requireFewEnough(names);
  progress.signal.throwIfAborted();
  const source = beginSource(library, role, path, { choice, modified, passedOver });
  if (role === 'sorted') library.transaction(() => setSourceClasses(library, source.id, names));

  const scan = new Scan(library, source, names);
  const unchanged: number[] = [];
  const stamps = new Map<Entry, string | null>();
  const pace = createPacer();
  for (const entry of entries) {
    await pace();
    progress.signal.throwIfAborted();
    // The stamp is taken before reading, so a file that changes meanwhile is read again next time.
    const stamp = entry.row ? null : stampOf(entry.path);
    const id = known && stamp ? scan.unchanged(entry, stamp) : undefined;
    if (id) unchanged.push(id);
    else if (isReady(entry.path)) stamps.set(entry, stamp);
    else unchanged.push(scan.at(entry)?.id ?? 0);
  }
  scan.begin(unchanged);

  const read = (batch: Entry[]): ReturnType<DocumentPool['read']> => workers.read(batch, progress.signal);
  for await (const [batch, contents] of inChunks(workers, [...stamps.keys()], 'reading', progress, read)) {
    library.transaction(() => {
      batch.forEach((entry, i) => {
        const finding = scan.put(entry, stamps.get(entry)!, contents[i]!);
        if (finding !== 'same') changes[finding]++;
      });
    });
    await request.onStored?.(source);
  }
  changes.missing = scan.finish();
  return { source, changes };
}
