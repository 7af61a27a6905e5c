// Looks in their targets for the filed files that are no longer where the library last saw them.
import { lstatSync } from 'node:fs';
import { dirname } from 'node:path';
import { onDisk } from '../../../readers/names';
import type { Library } from '../../../store/database/library';
import { filedStampOf, type FiledFile } from '../../../store/filings/filed-files';
import { knownFilings } from '../../../store/filings/filings';
import { listSources } from '../../../store/documents/sources';
import { readingJournals, targetOf } from '../../../store/files/journal';
import { groupBy } from '../../../store/group-by';
import { createPacer, inSteps } from '../../jobs/pacing';
import { holds, Locator } from '../locate';
import { standingOf } from '../standing';

/** For each file that is found in the target, its present path. */
async function findIn(
  into: string,
  lost: FiledFile[],
  inboxes: Set<string>,
  signal: AbortSignal,
): Promise<[FiledFile, string][]> {
  const journals = await inSteps(readingJournals(into), signal);
  const { byPath } = standingOf(journals);
  const roots = new Set(journals.map(({ root }) => root));
  const locator = new Locator(into, (path) => roots.has(path) || inboxes.has(path));
  const found = new Map<string, FiledFile>();
  const pace = createPacer();
  for (const file of lost) {
    await pace();
    signal.throwIfAborted();
    const step = byPath.get(file.path);
    if (step?.hash !== file.hash) continue;
    // A file at the top is in no class's folder, and a link may lead to the very original.
    const isIt = (path: string): boolean =>
      !found.has(path) &&
      byPath.get(path)?.hash !== file.hash &&
      dirname(path) !== into &&
      !lstatSync(onDisk(path)).isSymbolicLink();
    const isBack = file.foundPath !== null && (await holds(file.path, step));
    const path = isBack ? file.path : (await locator.elsewhere(step)).find(isIt);
    if (path) found.set(path, file);
  }
  return [...found].map(([path, file]) => [file, path]);
}

/** The same files, of which those that were found are intact again. */
export async function findFiled(
  library: Library,
  lost: FiledFile[],
  signal: AbortSignal,
): Promise<FiledFile[]> {
  if (!lost.length) return [];
  const targets = new Map(knownFilings(library).map(({ id, journal }) => [id, targetOf(journal)]));
  const inboxes = new Set(listSources(library, 'batch').map(({ path }) => path));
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
