// Looks in their targets for the filed files that are no longer where the library last saw them.
import type { Library } from '../../../store/database/library';
import { filedStampOf, type FiledFile } from '../../../store/filings/filed-files';
import { knownFilings } from '../../../store/filings/filings';
import { listSources } from '../../../store/documents/sources';
import { readingJournals, targetOf } from '../../../store/files/journal';
import { groupBy } from '../../../../shared/group-by';
import { createPacer, inSteps } from '../../jobs/pacing';
import { Whereabouts } from '../whereabouts';

/** For each file that is found in the target, its present path. */
async function findIn(
  into: string,
  lost: FiledFile[],
  inboxes: Set<string>,
  signal: AbortSignal,
): Promise<[FiledFile, string][]> {
  const whereabouts = new Whereabouts(into, await inSteps(readingJournals(into), signal), {
    inboxes,
    hashesAll: true,
  });
  const found: [FiledFile, string][] = [];
  const pace = createPacer();
  for (const file of lost) {
    await pace();
    signal.throwIfAborted();
    const step = whereabouts.byHash.get(file.hash)?.findLast(({ to }) => to === file.path);
    const path = step && (await whereabouts.pathOf(step));
    if (path) found.push([file, path]);
  }
  return found;
}

/** The same files, of which those that were found are intact again. None is sought in the folders that are `leftOut`. */
export async function findFiled(
  library: Library,
  lost: FiledFile[],
  leftOut: string[],
  signal: AbortSignal,
): Promise<FiledFile[]> {
  if (!lost.length) return [];
  const targets = new Map(knownFilings(library).map(({ id, journal }) => [id, targetOf(journal)]));
  const inboxes = new Set([...listSources(library, 'batch').map(({ path }) => path), ...leftOut]);
  const paths = new Map<FiledFile, string>();
  for (const [into, files] of groupBy(lost, ({ filingId }) => targets.get(filingId) ?? null)) {
    // In a target that cannot be read they stay lost.
    for (const [file, path] of await findIn(into, files, inboxes, signal).catch(() => []))
      paths.set(file, path);
    signal.throwIfAborted();
  }
  return lost.map((file) => {
    const path = paths.get(file);
    if (path)
      return { ...file, foundPath: path === file.path ? null : path, stamp: filedStampOf(path), intact: 1 };
    return file.foundPath ? { ...file, foundPath: null, stamp: filedStampOf(file.path) } : file;
  });
}
