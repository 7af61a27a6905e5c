import { formatByName } from '../../shared/formats';
import { mayBeScan } from '../../shared/rules/kinds';
import { isPictureRule, type Rule } from '../../shared/rules/rules';
import type { Entry } from '../readers/entry';
import { inChunks } from '../service/workers/chunks';
import type { Engine } from './engine';

/** Calls `take` with each file's content. */
export async function readAll(
  { workers, progress }: Engine,
  entries: Entry[],
  take: (entry: Entry, content: NonNullable<Entry['content']>) => unknown,
): Promise<void> {
  const chunks = inChunks(workers, entries, 'reading', progress, (chunk) =>
    workers.read(chunk, progress.signal),
  );
  for await (const [chunk, contents] of chunks)
    await Promise.all(chunk.map((entry, i) => take(entry, contents[i]!)));
}

/** For work that needs the files' texts twice. OCR is too slow for that, so with it each entry is given its content. */
export function readScansOnce(engine: Engine, entries: Entry[]): Promise<void> {
  const mayBeScans = entries.filter(
    ({ path, ocr, content }) => ocr && !content && !formatByName(path)?.isPlain,
  );
  return readAll(engine, mayBeScans, (entry, content) => (entry.content = content));
}

/** Only OCR can tell a photo from a scan, so a rule for pictures turns it on for them. */
export const withPicturesRead = (entries: Entry[], rules: Rule[] = []): Entry[] =>
  rules.some(isPictureRule)
    ? entries.map((entry) => (mayBeScan(entry.path, 'needs-ocr') ? { ...entry, ocr: true } : entry))
    : entries;
