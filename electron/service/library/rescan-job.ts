// What the steps of a rescan share: its options, and having the workers hash and read its entries.
import { formatByName } from '../../../shared/formats';
import { MAX_FILE_BYTES } from '../../readers/limits';
import { hashOfText } from '../../readers/stamp';
import type { Library } from '../../store/database/library';
import { listedBy } from '../../store/database/listed-by';
import { scanStageOf, type HashedContent } from '../../store/documents/documents';
import { EMPTY_ROW, type KnownDocument } from '../../store/rescan/known';
import type { Source } from '../../store/documents/sources';
import type { Found } from '../../store/rescan/label-resolver';
import { readCopy } from '../../store/documents/scans';
import type { Progress } from '../jobs/progress';
import { inChunks } from '../workers/chunks';
import type { DocumentPool } from '../workers/document-pool';
import type { ReadContent } from '../workers/document-worker';

export interface RescanOptions {
  /** False for a file that is to be left for a later rescan. */
  isReady?: (path: string) => boolean;
  /** Chooses documents to be read again though their files have not changed. They keep their labels. */
  reread?: (document: KnownDocument) => boolean;
  /** The ids of removed documents to be brought back. */
  restore?: Set<number>;
  /** Awaited as documents come in. */
  onStored?: (source: Source) => Promise<void> | void;
}

export interface RescanJob extends RescanOptions {
  library: Library;
  workers: DocumentPool;
  source: Source;
  progress: Progress;
}

/** So many are loaded or updated before the window's calls get a turn. */
export const DOCUMENTS_A_STEP = 1000;

/** Runs a task of the workers on the entries, a chunk at a time and in order. */
export async function* eachChunk<Result>(
  { workers }: RescanJob,
  found: Found[],
  progress: Progress,
  task: (found: Found[]) => Promise<Result>,
): AsyncGenerator<[Found[], Result]> {
  const entries = {
    length: found.length,
    *[Symbol.iterator]() {
      for (const item of found) {
        const { path, content } = item.entry;
        yield { path, content, item };
      }
    },
  };
  const itemsOf = (chunk: { item: Found }[]): Found[] => chunk.map(({ item }) => item);
  const chunks = inChunks(workers, entries, 'reading', progress, (chunk) => task(itemsOf(chunk)));
  for await (const [chunk, result] of chunks) yield [itemsOf(chunk), result];
}

export async function fillHashes({ workers, progress }: RescanJob, found: Found[]): Promise<void> {
  const files: Found[] = [];
  for (const item of found.filter(({ hash }) => !hash)) {
    const { content } = item.entry;
    if (!content) files.push(item);
    // Sending a row's text to a worker would cost more than hashing it.
    else item.hash = 'text' in content ? hashOfText(content.text) : item.row ? EMPTY_ROW : null;
  }
  if (!files.length) return;
  const hashes = await workers.hash(
    files.map(({ entry }) => entry),
    progress.signal,
    MAX_FILE_BYTES,
  );
  files.forEach((item, i) => (item.hash = hashes[i]!));
}

/** The bytes are hashed first: if they change before they are read, the next rescan finds another hash and reads again. */
async function hashThenRead(job: RescanJob, files: Found[]): Promise<ReadContent[]> {
  await fillHashes(job, files);
  return job.workers.read(
    files.map(({ entry }) => entry),
    job.progress.signal,
  );
}

/** Plain text is hashed as it is read, which saves opening it twice. A file that turns out not to be is read again. */
async function readPlain(job: RescanJob, files: Found[]): Promise<ReadContent[]> {
  const contents = await job.workers.read(
    files.map(({ entry }) => entry),
    job.progress.signal,
  );
  files.forEach((file, i) => (file.hash ??= contents[i]!.fileHash ?? null));
  const others = files.filter(({ hash }) => !hash);
  const again = others.length ? await hashThenRead(job, others) : [];
  return files.map((file, i) => again[others.indexOf(file)] ?? contents[i]!);
}

/** Also fills in the hashes. */
export async function read(job: RescanJob, found: Found[]): Promise<HashedContent[]> {
  if (found[0]!.row) {
    await fillHashes(job, found);
    return found.map(({ entry: { content }, hash }) =>
      'text' in content! ? { text: content.text, hash: hash! } : content!,
    );
  }
  const arePlain = found.every(({ entry }) => formatByName(entry.path)?.isPlain);
  const contents = await (arePlain ? readPlain : hashThenRead)(job, found);
  return contents.map((content, i) => withScans(job, found[i]!, content));
}

/** What OCR has found in a file stays with its bytes, wherever they are copied or filed. */
function withScans({ library }: RescanJob, { hash, entry }: Found, content: HashedContent): HashedContent {
  const [, , type] = listedBy(entry);
  return (hash && scanStageOf(content) && readCopy(library, hash, type)) || content;
}
