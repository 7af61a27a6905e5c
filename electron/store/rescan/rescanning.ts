// Writes down what a rescan has matched. Each step leaves the library consistent, so a rescan may be cut short anywhere.
// A person may label or remove a document between two steps, so each reads the document's labels afresh.
import { basename } from 'node:path';
import type { Renaming } from '../../../shared/jobs';
import { READERS_VERSION } from '../../readers/version';
import type { Library } from '../database/library';
import { plainName } from '../database/plain-name';
import { listedBy } from '../database/listed-by';
import { classInSource, dropUnusedClasses, keepSourceNames } from '../documents/classes';
import { scanStageOf, type HashedContent } from '../documents/documents';
import { insertLabels } from '../documents/given-labels';
import { copyNote } from '../documents/notes';
import { copyCorrection, inheritCorrections } from '../fields/corrections';
import { retryUnreached } from '../fields/fields';
import { IS_SPARE } from '../queries/related-files';
import type { KnownDocument } from './known';
import { findSuccessors } from '../documents/successors';
import { markMissing, settlingMissing } from './missing';
import type { Steps } from '../steps';
import { followRenamedFolders, renamedFolders, type Sighting } from './renamed-folders';
import { markSource, type Source } from '../documents/sources';
import { LabelResolver, type Found } from './label-resolver';
import { dropUnusedTexts, putContents, replaceContent } from '../documents/texts';

/** A new document. */
export interface Arrival {
  found: Found;
  content: HashedContent;
  /** The document that it is an edited or filed copy of. */
  original?: KnownDocument;
}

/** What a rescan did, in documents. A `missing` one is gone and kept; a `dropped` one is gone and forgotten. */
export type Changes = Record<'added' | 'changed' | 'moved' | 'returned' | 'missing' | 'dropped', number> & {
  renamed?: Renaming[];
  /** Removed documents that were to be brought back, and are no longer there. */
  notFound?: number;
};

/** Runs one transaction of a rescan. */
export type Recorder = <T>(work: () => T) => T;

export const noChanges = (): Changes => ({
  added: 0,
  changed: 0,
  moved: 0,
  returned: 0,
  missing: 0,
  dropped: 0,
});

export class Rescan {
  readonly changes = noChanges();
  private readonly labels: LabelResolver;
  private lost: number[] = [];

  /** `names` are the classes that the source names now. */
  constructor(
    private readonly library: Library,
    private readonly source: Source,
    private readonly names: string[],
    private readonly record: Recorder = (work) => work(),
  ) {
    this.labels = new LabelResolver(library, source, names);
    if (source.role === 'sorted')
      this.write(() => names.map((name) => classInSource(library, source.id, name)));
  }

  /** The other methods are called inside this. */
  write(work: () => unknown): void {
    this.labels.forgetClasses();
    this.record(() =>
      this.library.bulkTransaction(() => {
        this.library.run('UPDATE sources SET read_at = ? WHERE id = ?', Date.now(), this.source.id);
        work();
      }),
    );
  }

  /** Call it first, with every document that was present before this rescan. */
  followFolders(sightings: Sighting[]): void {
    const { library, source, names } = this;
    if (source.role !== 'sorted') return;
    const folders = renamedFolders(
      sightings.filter(({ known }) => !known.row),
      names,
    );
    this.labels.noteRenamed(folders);
    const renamed = followRenamedFolders(library, source.id, folders);
    if (renamed.length) this.changes.renamed = renamed;
  }

  /** Stores documents as a filing left them, before the source is first matched. Each `original` is a batch's. */
  recall(arrivals: Arrival[]): void {
    this.add(arrivals);
    findSuccessors(this.library);
  }

  /** Stores new documents. Each takes the labels of its `original`, or else of a copy that a person has labelled. */
  add(arrivals: Arrival[]): void {
    const { library, source } = this;
    const contentIds = putContents(
      library,
      arrivals.map(({ content }) => content),
    );
    const copied = this.labels.copiesOf(
      contentIds,
      arrivals.map(({ found }) => (found.row ? null : found.hash)),
    );
    const documents = arrivals.map(({ found, content, original }, i) => {
      const { path, row, given, entry } = found;
      const contentId = contentIds[i]!;
      const { classIds, origin, labelledAt, filedAs } = this.labels.ofNew(
        found,
        contentId,
        copied,
        original?.id,
      );
      const values = [
        ...[source.id, path, row, contentId, 'reason' in content ? content.reason : null, READERS_VERSION],
        ...[Number(origin === 'person'), classIds[0] ?? null, labelledAt, given, filedAs],
        ...[row ? null : found.hash, found.stamp, found.inode, found.cells, ...listedBy(entry)],
        ...[found.sheet ?? null, scanStageOf(content), row ? null : plainName(entry.path)],
      ];
      return { values, classIds, origin };
    });
    const ids = library.insertAll(
      `documents (source_id, path, row, content_id, reason, read_by, decided, class_id, labelled_at, given, filed_as,
         hash, stamp, inode, cells, searched_name, sorted_name, type, sheet, scans, plain_name)`,
      documents.map(({ values }) => values),
    );
    insertLabels(
      library,
      documents.map(({ classIds, origin }, i) => ({ id: ids[i]!, classIds, origin })),
    );
    if (ids.length) inheritCorrections(library, ids[0]! - 1);
    arrivals.forEach(({ original }, i) => {
      if (!original) return;
      copyCorrection(library, original.id, ids[i]!);
      copyNote(library, original.id, ids[i]!);
    });
    this.changes.added += ids.length;
  }

  /** Notes where a known document is now and, if it was read again, its text. With `restores`, it is no longer removed. */
  update(known: KnownDocument, found: Found, content?: HashedContent, restores = false): void {
    const { library } = this;
    const { id } = known;
    const was = this.labels.of(id);
    if (!was) return;
    const isRemoved = was.state === 'removed' && !restores;
    library.run(
      `UPDATE documents SET (state, path, sheet, row, hash, stamp, inode, cells, given, searched_name, sorted_name, type, plain_name)
         = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?), successor_id = NULL WHERE id = ?`,
      ...[isRemoved ? 'removed' : 'present', found.path, found.sheet ?? null, found.row],
      ...[found.row ? null : (found.hash ?? (content ? null : known.hash)), found.stamp, found.inode],
      ...[isRemoved ? null : found.cells, found.given, ...listedBy(found.entry)],
      ...[found.row ? null : plainName(found.entry.path), id],
    );
    const hasNewLabels = this.labels.followPlace(id, was, found);
    if (isRemoved) return;
    if (basename(found.path) !== basename(known.path))
      library.run('DELETE FROM predictions WHERE document_id = ?', id);
    const hasNewText = content && replaceContent(library, known, content);
    const hasNewBytes = known.hash && found.hash && known.hash !== found.hash;
    // A second download of a file that a filing moved away is new: nothing was lost.
    if (was.state !== 'present')
      this.changes[
        library.number(`SELECT ${IS_SPARE} FROM documents AS d WHERE id = ?`, id) ? 'added' : 'returned'
      ]++;
    else if (found.path !== known.path) this.changes.moved++;
    else if (hasNewText || hasNewBytes || hasNewLabels) this.changes.changed++;
  }

  /** Whether `update` would give it other classes. */
  reclassifies({ id }: KnownDocument, found: Found): boolean {
    const was = this.labels.of(id);
    return Boolean(was && this.labels.ofPlace(was, found).classIds);
  }

  /** Whether `update` would change nothing. */
  isUpToDate(known: KnownDocument, found: Found): boolean {
    const compared = ['path', 'sheet', 'row', 'hash', 'stamp', 'inode', 'given'] as const;
    return (
      known.state !== 'missing' &&
      compared.every((key) => known[key] === found[key]) &&
      (known.state === 'removed' || known.cells === found.cells) &&
      (this.labels.filedAs(found) ?? known.filedAs) === known.filedAs
    );
  }

  /**
   * Lost documents stay until `finishing`, so that a new document with the same text can still take their labels. Bringing
   * documents back forgets no removed one.
   */
  lose(documents: KnownDocument[], restore?: Set<number>): void {
    const notFound = documents.filter(({ id }) => restore?.has(id)).length;
    if (notFound) this.changes.notFound = notFound;
    const lost = documents.filter(({ state }) => state !== 'removed' || !restore);
    this.changes.dropped = lost.filter(({ state }) => state === 'removed').length;
    this.lost = markMissing(
      this.library,
      lost.map(({ id }) => id),
    );
  }

  /** Each step is to be taken in a `write`. */
  *finishing(): Steps<void> {
    const { library, source, changes } = this;
    changes.missing = yield* settlingMissing(library, source, this.lost);
    changes.dropped += this.lost.length - changes.missing;
    markSource(library, source.id, 'complete', true);
    keepSourceNames(library, source.id, this.names);
    dropUnusedTexts(library);
    dropUnusedClasses(library);
    retryUnreached(library);
  }
}
