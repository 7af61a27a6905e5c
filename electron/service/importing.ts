import { nameKey } from '../../shared/documents';
import { putDocument } from '../store/documents';
import type { Library } from '../store/library';
import { addClasses, beginSource, completeSource, type Role } from '../store/sources';
import { classNames, requireFewEnough } from './class-names';
import type { Progress } from './progress';
import { inBatches, type TextPool } from './reading';

/** Reads a folder or table into the library, replacing what an earlier reading of it left. Returns the source's id. */
export async function importSource(
  library: Library,
  text: TextPool,
  role: Role,
  path: string,
  progress: Progress,
): Promise<number> {
  // A batch's subfolders are not labels: only what a person added as sorted is trained on.
  const needsLabel = role === 'sorted';
  const { entries, labels } = await text.run('listSource', [path, { needsLabel }]);
  const names = needsLabel ? classNames([...labels, ...entries.flatMap((entry) => entry.label ?? [])]) : [];
  requireFewEnough(names);
  progress.signal.throwIfAborted();

  const source = { id: beginSource(library, role, path), path };
  const classIds = addClasses(library, source.id, names);
  const documentIds: number[] = [];
  for await (const [batch, contents] of inBatches(text, entries, 'reading', progress, (batch) =>
    text.run('read', [batch]),
  )) {
    library.transaction(() => {
      batch.forEach((entry, i) => {
        const classId = entry.label === undefined ? undefined : classIds.get(nameKey(entry.label));
        documentIds.push(putDocument(library, source, entry, contents[i]!, classId ?? null));
      });
    });
  }
  completeSource(library, source.id, documentIds);
  return source.id;
}
