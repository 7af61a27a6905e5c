import { nameKey } from '../../shared/documents';
import type { SourceChoice } from '../../shared/sources';
import { putDocument } from '../store/documents';
import type { Library } from '../store/library';
import { addClasses, beginSource, completeSource, storedSource, type Role } from '../store/sources';
import { classNames, requireFewEnough } from './class-names';
import { modifiedAt } from './paths';
import type { Progress } from './progress';
import { inBatches } from './reading';
import type { TextPool } from './text-pool';

/**
 * Reads a folder or table into the library, replacing what an earlier reading of it left, and by default with the same
 * choices. Returns the source's id.
 */
export async function importSource(
  library: Library,
  text: TextPool,
  {
    role,
    path,
    choice = storedSource(library, role, path)?.choice ?? {},
  }: { role: Role; path: string; choice?: SourceChoice },
  progress: Progress,
): Promise<number> {
  // A batch's subfolders are not labels: only what a person added as sorted is trained on.
  const needsLabel = role === 'sorted';
  const modified = modifiedAt(path);
  const { entries, labels, passedOver } = await text.list(path, { ...choice, needsLabel }, progress.signal);
  const names = needsLabel ? classNames([...labels, ...entries.flatMap((entry) => entry.label ?? [])]) : [];
  requireFewEnough(names);
  progress.signal.throwIfAborted();

  const source = { id: beginSource(library, role, path, { choice, modified, passedOver }), path };
  const classIds = addClasses(library, source.id, names);
  const documentIds: number[] = [];
  for await (const [batch, contents] of inBatches(text, entries, 'reading', progress, (batch) =>
    text.read(batch, progress.signal),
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
