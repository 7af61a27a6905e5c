// "Filed" is true only while the filed bytes lie in their target, and people move, edit, replace and delete filed files.
import type { Library } from '../../store/database/library';
import { findingSuccessors } from '../../store/documents/successors';
import { filedFiles, filedStampOf, markFiledFiles, type FiledFile } from '../../store/filings/filed-files';
import { findFiled } from '../filing/in-app/finding';
import { chunksOf, createPacer, inSteps } from '../jobs/pacing';
import { isInside } from '../paths';
import type { DocumentPool } from '../workers/document-pool';
import type { Context } from './context';
import { leftOutFolders } from './roles';

const FILES_A_TASK = 64;

/**
 * Looks at the filed files, of all documents or of some, hashes those whose size or time has changed, and searches
 * for those that have gone. Returns whether any has moved, or has become or ceased to be intact.
 */
export async function checkFiled(
  library: Library,
  workers: DocumentPool,
  signal: AbortSignal,
  documentIds?: number[],
): Promise<boolean> {
  const pace = createPacer();
  const [changed, lost]: [FiledFile[], FiledFile[]] = [[], []];
  const leftOut = leftOutFolders(library);
  const isLeftOut = (path: string): boolean => leftOut.some((folder) => isInside(path, folder));
  for (const file of filedFiles(library, documentIds)) {
    await pace();
    const stamp = filedStampOf(file.foundPath ?? file.path);
    // It was found in a folder before a rescan showed that folder to be one that is left out.
    if (file.foundPath && isLeftOut(file.foundPath) && !isLeftOut(file.path))
      lost.push({ ...file, intact: 0 });
    else if (stamp !== file.stamp) changed.push({ ...file, stamp });
  }
  let hasNews = lost.length > 0;
  for (const files of chunksOf(changed, FILES_A_TASK)) {
    const hashes = await workers.hash(
      files.map(({ path, foundPath }) => ({ path: foundPath ?? path })),
      signal,
      Infinity,
    );
    const checked = files.map((file, i) => ({
      ...file,
      // One that is there but cannot be read just now is tried again next time.
      stamp: hashes[i] ? file.stamp : null,
      intact: Number(hashes[i] === file.hash),
    }));
    markFiledFiles(
      library,
      checked.filter(({ intact }) => intact),
    );
    lost.push(...checked.filter(({ intact }) => !intact));
    hasNews ||= checked.some(({ intact }, i) => intact !== files[i]!.intact);
  }
  const sought = await findFiled(library, lost, leftOut, signal);
  markFiledFiles(library, sought);
  if (changed.length || lost.length) await inSteps(findingSuccessors(library));
  return hasNews || sought.some(({ intact }) => intact);
}

/** The same outside a job: the window hears if anything has changed, and a failure leaves things as they were. */
export async function recheckFiled(
  { library, workers, closing, emit }: Context,
  documentIds?: number[],
): Promise<boolean> {
  const hasNews = await checkFiled(library, workers, closing.signal, documentIds).catch(() => false);
  if (hasNews) emit({ type: 'changed' });
  return hasNews;
}
