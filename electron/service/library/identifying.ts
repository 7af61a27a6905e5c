// Gathers what `matchDocuments` needs to say which entry is which document: stamps, hashes, and the texts of edited files.
import { posix, relative, sep } from 'node:path';
import type { Entry } from '../../readers/entry';
import { MAX_FILE_BYTES } from '../../readers/limits';
import { lookAt } from '../../readers/stamp';
import type { HashedContent } from '../../store/documents/documents';
import { knownDocuments, knownIds, knownText, type KnownDocument } from '../../store/rescan/known';
import { matchDocuments, type Matching } from '../../store/rescan/matching';
import type { Source } from '../../store/documents/sources';
import type { Found } from '../../store/rescan/label-resolver';
import { groupBy } from '../../../shared/group-by';
import { judgeChange } from '../../text/edits';
import { chunksOf, createPacer, inSteps } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import { DOCUMENTS_A_STEP, eachChunk, fillHashes, read, type RescanJob } from './rescan-job';

/** When more rows than this have gone, only those that a person has labelled are looked for by likeness. */
const MAX_SOUGHT_ROWS = 2000;

/** A batch's subfolders are not labels: only what a person added as sorted is trained on. */
function givenLabels({ label, otherLabels = [], filedAs }: Entry, { role }: Source): string | null {
  const name = role === 'batch' ? undefined : (label ?? (role === 'sorted' ? filedAs : undefined));
  return name === undefined ? null : JSON.stringify([name, ...otherLabels]);
}

/** Each entry with its place and stamp. The stamp is taken first, so a file that changes later is read again next time. */
async function locate({ source, progress }: RescanJob, entries: Entry[]): Promise<Found[]> {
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
      sheet: entry.sheet ?? null,
      row: entry.row ?? 0,
      stamp,
      inode,
      hash: null,
      given: givenLabels(entry, source),
      cells,
    });
  }
  return found;
}

/** Finds renamed folders: maps each new folder to the vanished one that all its unchanged files came from. */
function formerFolders(known: KnownDocument[], found: Found[]): Map<string, string> {
  const folderOf = ({ path }: { path: string }): string => posix.dirname(path);
  const files = known.filter(({ row, state }) => !row && state === 'present');
  if (!files.length) return new Map();
  const [before, now] = [new Set(files.map(folderOf)), groupBy(found, folderOf)];
  const displaced = groupBy(files, (file) => !now.has(folderOf(file)) && file.hash);
  const former = new Map<string, string>();
  for (const [folder, items] of displaced.size ? now : []) {
    const [origin, another] = new Set(items.flatMap(({ hash }) => displaced.get(hash!) ?? []).map(folderOf));
    if (origin && !another && !before.has(folder)) former.set(folder, origin);
  }
  return former;
}

/** For each file with new bytes, the document at its path that it is an edit of. Its folder may have been renamed. */
async function findEdits(
  job: RescanJob,
  known: KnownDocument[],
  found: Found[],
  progress: Progress,
): Promise<Map<Found, KnownDocument>> {
  const { library, source } = job;
  // Scanners reuse file names, so in a batch a new file at a missing document's path is not an edit of it.
  const atPath = groupBy(
    known,
    ({ row, state, path }) => !row && (state !== 'missing' || source.role === 'sorted') && path,
  );
  const hashes = new Set(known.map(({ hash }) => hash));
  const former = formerFolders(known, found);
  const candidatesAt = (path: string): KnownDocument[] | undefined => {
    const folder = former.size ? former.get(posix.dirname(path)) : undefined;
    return (folder && atPath.get(posix.join(folder, posix.basename(path)))) || atPath.get(path);
  };
  const suspects = found.filter(({ path, hash, stamp }) => {
    const isKnownByStamp = atPath.get(path)?.some((there) => there.stamp === stamp && !(hash && there.hash));
    return candidatesAt(path) && !(hash && hashes.has(hash)) && !isKnownByStamp;
  });
  const isEdit = (document: KnownDocument, content: HashedContent): boolean => {
    if ('hash' in content && content.hash === document.textHash) return true;
    if (document.state === 'removed') return false;
    const text = knownText(library, document);
    const change = text !== undefined && 'text' in content ? judgeChange({ text }, content.text) : 'unclear';
    // In doubt it is the same document only if that passes on no label of a person's. A model's guess then stays one.
    return change === 'unclear' ? !document.decided && document.state === 'present' : change === 'edit';
  };
  const edits = new Map<Found, KnownDocument>();
  const pace = createPacer();
  for await (const [chunk, contents] of eachChunk(job, suspects, progress, (chunk) => read(job, chunk))) {
    for (const [i, item] of chunk.entries()) {
      await pace();
      const document = candidatesAt(item.path)!.find((there) => isEdit(there, contents[i]!));
      if (document) edits.set(item, document);
    }
  }
  return edits;
}

async function loadKnown({ library, source }: RescanJob): Promise<KnownDocument[]> {
  const pace = createPacer();
  const known: KnownDocument[] = [];
  for (const ids of chunksOf(knownIds(library, source.id), DOCUMENTS_A_STEP)) {
    await pace();
    known.push(...knownDocuments(library, ids));
  }
  return known;
}

export type Identified = Matching<KnownDocument> & { found: Found[] };

/** Returns the entries that take part, and their matches. A file that cannot be judged now is left as it is known. */
export async function identify(job: RescanJob, entries: Entry[]): Promise<Identified> {
  const { library, progress, isReady = () => true } = job;
  const [listed, all] = [await locate(job, entries), await loadKnown(job)];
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
