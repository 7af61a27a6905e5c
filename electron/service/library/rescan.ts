// From a source's listing to its documents: look at everything, match it to what is known, and then write it down.
import { extname, relative, sep } from 'node:path';
import type { Entry } from '../../readers/entry';
import { MAX_FILE_BYTES } from '../../readers/limits';
import { lookAt } from '../../readers/stamp';
import type { Library } from '../../store/database/library';
import type { HashedContent } from '../../store/documents/documents';
import {
  EMPTY_ROW,
  knownDocuments,
  knownIds,
  knownText,
  type KnownDocument,
} from '../../store/documents/known';
import { EDIT_LIKENESS, likeness } from '../../store/documents/likeness';
import { groupBy, matchDocuments, type Matching } from '../../store/documents/matching';
import type { Arrival, Found, Rescan } from '../../store/documents/rescanning';
import type { Source } from '../../store/documents/sources';
import { chunksOf, createPacer, inSteps } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import { inChunks } from '../workers/chunks';
import type { DocumentPool } from '../workers/document-pool';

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

interface Job extends RescanOptions {
  library: Library;
  workers: DocumentPool;
  source: Source;
  progress: Progress;
}

const DOCUMENTS_A_STEP = 1000;
/** A commit writes each page of an index that it touched, so a table's rows are stored several chunks at a time. */
const CHUNKS_A_STEP = 5;
/** When more rows than this have gone, only those that a person has labelled are looked for by likeness. */
const MAX_SOUGHT_ROWS = 2000;

/** A batch's subfolders are not labels: only what a person added as sorted is trained on. */
function givenBy({ label, otherLabels = [], filedAs }: Entry, { role }: Source): string | null {
  const name = role === 'batch' ? undefined : (label ?? (role === 'sorted' ? filedAs : undefined));
  return name === undefined ? null : JSON.stringify([name, ...otherLabels]);
}

/** Each entry with its place and stamp. The stamp is taken first, so a file that changes later is read again next time. */
async function locate({ source, progress }: Job, entries: Entry[]): Promise<Found[]> {
  const pace = createPacer();
  const found: Found[] = [];
  for (const entry of entries) {
    await pace();
    progress.signal.throwIfAborted();
    const { stamp = null, inode = null } = (entry.row ? undefined : lookAt(entry.path)) ?? {};
    const path = entry.path === source.path ? '' : relative(source.path, entry.path).replaceAll(sep, '/');
    const cells = entry.cells?.length ? JSON.stringify(entry.cells) : null;
    found.push({
      entry,
      path,
      row: entry.row ?? 0,
      stamp,
      inode,
      hash: null,
      given: givenBy(entry, source),
      cells,
    });
  }
  return found;
}

/** Runs a task of the workers on the entries, a chunk at a time and in order. */
async function* eachChunk<Result>(
  { workers }: Job,
  found: Found[],
  progress: Progress,
  task: (found: Found[]) => Promise<Result>,
): AsyncGenerator<[Found[], Result]> {
  const entries = {
    length: found.length,
    *[Symbol.iterator]() {
      for (const item of found) yield { ...item.entry, item };
    },
  };
  const itemsOf = (chunk: { item: Found }[]): Found[] => chunk.map(({ item }) => item);
  const chunks = inChunks(workers, entries, 'reading', progress, (chunk) => task(itemsOf(chunk)));
  for await (const [chunk, result] of chunks) yield [itemsOf(chunk), result];
}

async function fillHashes({ workers, progress }: Job, found: Found[]): Promise<void> {
  const lacking = found.filter(({ hash }) => !hash);
  if (!lacking.length) return;
  const entries = lacking.map(({ entry }) => entry);
  const hashes = await workers.hash(entries, progress.signal, MAX_FILE_BYTES);
  lacking.forEach((item, i) => (item.hash = hashes[i] ?? (item.row ? EMPTY_ROW : null)));
}

/** The bytes are hashed first: if they change before they are read, the next rescan finds another hash and reads again. */
async function read(job: Job, found: Found[]): Promise<HashedContent[]> {
  await fillHashes(job, found);
  if (found[0]!.row)
    return found.map(({ entry: { content }, hash }) =>
      'text' in content! ? { ...content, hash: hash! } : content!,
    );
  return job.workers.read(
    found.map(({ entry }) => entry),
    job.progress.signal,
  );
}

/** For each file with new bytes, the document at its path that it is an edit of. */
async function findEdits(
  job: Job,
  known: KnownDocument[],
  found: Found[],
  progress: Progress,
): Promise<Map<Found, KnownDocument>> {
  const { library, source } = job;
  // A scanner uses its names again, so in a batch a new file is no edit of one that had gone.
  const atPath = groupBy(
    known,
    ({ row, state, path }) => !row && (state !== 'missing' || source.role === 'sorted') && path,
  );
  const hashes = new Set(known.map(({ hash }) => hash));
  const suspects = found.filter(({ path, hash, stamp }) => {
    const isKnownByStamp = atPath.get(path)?.some((there) => there.stamp === stamp && !(hash && there.hash));
    return atPath.has(path) && !(hash && hashes.has(hash)) && !isKnownByStamp;
  });
  const isEdit = (document: KnownDocument, content: HashedContent): boolean => {
    if ('hash' in content && content.hash === document.textHash) return true;
    if (document.state === 'removed') return false;
    const text = knownText(library, document);
    // With no texts to compare, it is taken for the same document only if that risks no label.
    if (text === undefined || !('text' in content)) return !document.decided && document.state === 'present';
    return likeness(text, content.text) >= EDIT_LIKENESS;
  };
  const edits = new Map<Found, KnownDocument>();
  const pace = createPacer();
  for await (const [chunk, contents] of eachChunk(job, suspects, progress, (chunk) => read(job, chunk))) {
    for (const [i, item] of chunk.entries()) {
      await pace();
      const document = atPath.get(item.path)!.find((there) => isEdit(there, contents[i]!));
      if (document) edits.set(item, document);
    }
  }
  return edits;
}

async function loadKnown({ library, source }: Job): Promise<KnownDocument[]> {
  const pace = createPacer();
  const known: KnownDocument[] = [];
  for (const ids of chunksOf(knownIds(library, source.id), DOCUMENTS_A_STEP)) {
    await pace();
    known.push(...knownDocuments(library, ids));
  }
  return known;
}

/** Returns the entries that take part, and their matches. A file that cannot be judged now is left as it is known. */
async function match(job: Job, listed: Found[]): Promise<Matching<KnownDocument> & { found: Found[] }> {
  const { library, progress, isReady = () => true } = job;
  const all = await loadKnown(job);
  const atPath = groupBy(all, ({ row, state, path }) => !row && state !== 'missing' && path);
  const waiting = new Set<string>();
  for (const item of listed) {
    const { path, row, stamp, inode, entry } = item;
    // Two files of one size and time may have changed places, which only their inodes show.
    const untouched = atPath.get(path)?.find((there) => there.stamp === stamp && there.inode === inode);
    if (untouched) item.hash = untouched.hash;
    else if (!row && !isReady(entry.path)) waiting.add(path);
  }
  const quietly: Progress = {
    signal: progress.signal,
    report: (_, done) => progress.report('listing', done),
  };
  const unhashed = all.length ? listed.filter(({ hash, path }) => !hash && !waiting.has(path)) : [];
  for await (const [chunk] of eachChunk(job, unhashed, quietly, (chunk) => fillHashes(job, chunk))) {
    // Another program may have the file locked.
    for (const { hash, path, stamp } of chunk)
      if (!hash && stamp && parseInt(stamp) <= MAX_FILE_BYTES && atPath.get(path)?.[0]!.hash)
        waiting.add(path);
  }

  const found = listed.filter(({ path }) => !waiting.has(path));
  const known = all.filter(({ path, state }) => state === 'missing' || !waiting.has(path));
  const edits = await findEdits(job, known, found, quietly);
  const hashes = new Set(known.length ? found.map(({ hash }) => hash) : []);
  const seeksAll = known.filter(({ hash }) => !hashes.has(hash)).length <= MAX_SOUGHT_ROWS;
  const steps = matchDocuments(known, found, {
    editedFrom: (item) => edits.get(item),
    ofKnownRow: (row) => (seeksAll || row.decided ? knownText(library, row) : undefined),
    ofFoundRow: ({ entry: { content } }) => (content && 'text' in content ? content.text : undefined),
  });
  return { found, ...(await inSteps(steps, progress.signal)) };
}

/** Brings the source's documents into line with its entries, reading only what is new or has changed. */
export async function rescanEntries(job: Job, rescan: Rescan, entries: Entry[]): Promise<void> {
  const { source, progress, reread, restore } = job;
  const { found, matches, lost } = await match(job, await locate(job, entries));
  const needsReading = (known: KnownDocument, { entry, path }: Found): boolean =>
    known.state === 'removed'
      ? Boolean(restore?.has(known.id))
      : known.reason === 'no-access' ||
        (known.reason === 'needs-ocr' && entry.ocr) ||
        // The ending decides how some files are read.
        extname(path) !== extname(known.path) ||
        Boolean(reread?.(known));

  const matched = new Map<Found, NonNullable<(typeof matches)[number]>>();
  const [editedCopies, toReadAgain, toPlace, added]: [Found[], Found[], Found[], Found[]] = [[], [], [], []];
  found.forEach((item, at) => {
    const match = matches[at];
    if (!match) return void added.push(item);
    if (match.kind === 'edited-copy') editedCopies.push(item);
    else if (match.kind === 'edited' || needsReading(match.known, item)) toReadAgain.push(item);
    else if (!rescan.isUpToDate(match.known, item)) toPlace.push(item);
    else return;
    matched.set(item, match);
  });

  /** One at a time, since a file may take its standing from a copy that came just before it. */
  function store(arrival: Arrival): void {
    const { found, content, original } = arrival;
    if (!original || matched.get(found)!.kind === 'edited-copy') rescan.add([arrival]);
    else rescan.update(original, found, content, restore?.has(original.id));
  }

  let done = 0;
  const total = editedCopies.length + toReadAgain.length + added.length || 1;
  async function readAndStore(items: Found[]): Promise<void> {
    const before = done;
    const share: Progress = {
      signal: progress.signal,
      report: (phase, fraction) => progress.report(phase, (before + fraction * items.length) / total),
    };
    let arrivals: Arrival[] = [];
    for await (const [chunk, contents] of eachChunk(job, items, share, (chunk) => read(job, chunk))) {
      const isLast = chunk.at(-1) === items.at(-1);
      arrivals.push(
        ...chunk.map((found, i) => ({ found, content: contents[i]!, original: matched.get(found)?.known })),
      );
      const areNewRows = items === added && chunk[0]!.row > 0;
      if (areNewRows && arrivals.length < CHUNKS_A_STEP * chunk.length && !isLast) continue;
      rescan.write(() => (areNewRows ? rescan.add(arrivals) : arrivals.forEach(store)));
      arrivals = [];
      await job.onStored?.(source);
    }
    done += items.length;
  }

  // An edited copy goes first, to take its original's labels before a move to another class folder changes them.
  await readAndStore([...editedCopies, ...toReadAgain]);
  const pace = createPacer();
  for (const chunk of chunksOf(toPlace, DOCUMENTS_A_STEP)) {
    await pace();
    progress.signal.throwIfAborted();
    rescan.write(() => chunk.forEach((item) => rescan.update(matched.get(item)!.known, item)));
  }
  rescan.write(() => rescan.lose(lost));
  await readAndStore(added);
  rescan.write(() => rescan.finish());
}
