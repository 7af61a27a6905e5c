// From a source's listing to its documents: match everything to what is known, and only then write it down.
import { extname } from 'node:path';
import { plainName } from '../../store/database/plain-name';
import { putGivenNames } from '../../store/filings/given-names';
import type { KnownDocument } from '../../store/rescan/known';
import type { Sighting } from '../../store/rescan/renamed-folders';
import type { Arrival, Rescan } from '../../store/rescan/rescanning';
import type { Found } from '../../store/rescan/label-resolver';
import { chunksOf, createPacer } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import type { Identified } from './identifying';
import { DOCUMENTS_A_STEP, eachChunk, read, type RescanJob } from './rescan-job';

export type { RescanOptions } from './rescan-job';

/** A commit writes each page of an index that it touched, so a table's rows are stored several chunks at a time. */
const CHUNKS_A_STEP = 5;

/** Each document that was present before, with the entry that it is now. */
export const sightingsIn = ({ found, matches, lost }: Identified): Sighting[] =>
  [
    ...matches.flatMap((match, at) =>
      match && match.kind !== 'edited-copy' ? { known: match.known, found: found[at] } : [],
    ),
    ...lost.map((known) => ({ known })),
  ].filter(({ known }) => known.state === 'present');

/** Brings the source's documents into line with its entries, reading only what is new or has changed. */
export async function rescanEntries(job: RescanJob, rescan: Rescan, identified: Identified): Promise<void> {
  const { source, progress, reread, restore } = job;
  const { found, matches, lost } = identified;
  putGivenNames(
    job.library,
    found.flatMap(({ entry: { path, formerName } }) =>
      formerName === undefined ? [] : [[plainName(path), formerName] as [string, string]],
    ),
  );
  rescan.write(() => rescan.followFolders(sightingsIn(identified)));

  const needsReading = (known: KnownDocument, item: Found): boolean =>
    known.state === 'removed'
      ? Boolean(restore?.has(known.id))
      : known.reason === 'no-access' ||
        // A file whose extension has changed is read again, since the extension can choose the reader.
        extname(item.path) !== extname(known.path) ||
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

  function storeKnown(arrival: Arrival): void {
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
      rescan.write(() => (items === added ? rescan.add(arrivals) : arrivals.forEach(storeKnown)));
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
  rescan.write(() => rescan.lose(lost, restore));
  await readAndStore(added);
  const steps = rescan.finishing();
  for (let isDone = false; !isDone; await pace()) rescan.write(() => (isDone = Boolean(steps.next().done)));
}
