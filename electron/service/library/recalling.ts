// A folder may join the library long after files were filed into it, and people have changed them meanwhile.
import { relative, sep } from 'node:path';
import { isVouched } from '../../../shared/deciders';
import { createLabeller } from '../../readers/folder-classes';
import { readable } from '../../readers/names';
import type { Library } from '../../store/database/library';
import { disturbedFiles, type DisturbedFile } from '../../store/filings/filed-documents';
import { knownDocuments, knownText } from '../../store/rescan/known';
import type { Arrival, Rescan } from '../../store/rescan/rescanning';
import type { Source } from '../../store/documents/sources';
import { chunksOf, createPacer } from '../jobs/pacing';
import { DOCUMENTS_A_STEP } from './rescan-job';

/**
 * Adds such files to a new source at the paths where they were filed. Its first rescan then sees each move, edit or
 * renamed class folder as an ordinary change.
 */
export async function recallFiled(library: Library, source: Source, rescan: Rescan): Promise<void> {
  const labelOf = createLabeller(source.choice);

  function arrivalOf({ path, decidedBy, documentId }: DisturbedFile): Arrival | [] {
    const [original] = knownDocuments(library, [documentId]);
    if (!original || original.state === 'removed') return [];
    const names = relative(source.path, path).split(sep);
    const label = labelOf(names.slice(0, -1).map(readable));
    const text = knownText(library, original);
    return {
      original,
      content: {
        ...(text === undefined ? { reason: original.reason! } : { text, hash: original.textHash! }),
        scans: original.scans ?? undefined,
      },
      found: {
        entry: isVouched(decidedBy) ? { path, label } : { path, filedAs: label },
        path: names.join('/'),
        hash: original.hash,
        given: label === undefined ? null : JSON.stringify([label]),
        ...{ row: 0, stamp: null, inode: null, cells: null },
      },
    };
  }

  const pace = createPacer();
  for (const files of chunksOf(disturbedFiles(library, source.path), DOCUMENTS_A_STEP)) {
    await pace();
    rescan.write(() => rescan.recall(files.flatMap(arrivalOf)));
  }
}
