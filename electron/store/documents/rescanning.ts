// Writes down what a rescan has matched. Each step leaves the library true, so a rescan may be cut short anywhere.
// A person may label or remove a document between two steps, so each reads the document's standing afresh.
import { basename } from 'node:path';
import { classKey } from '../../../shared/class-paths';
import type { Entry } from '../../readers/entry';
import { READERS_VERSION } from '../../readers/version';
import type { Library } from '../database/library';
import { listedBy } from '../database/listed-by';
import { IDS, IS_FILED, sourcesOf } from '../queries/scopes';
import { classInSource, dropUnusedClasses, findClass, keepSourceNames } from './classes';
import { forgetResults, putContents, type HashedContent } from './documents';
import { CLASS_IDS, givenClasses, insertLabels, setLabels, type Origin } from './given-labels';
import type { KnownDocument } from './known';
import { EMPTY_FILE } from './labels';
import type { Trace } from './matching';
import { dropUnusedTexts, markSource, type Source } from './sources';

/** An entry, with what it is matched by. */
export interface Found extends Trace {
  entry: Entry;
  inode: string | null;
}

/** A new document. */
export interface Arrival {
  found: Found;
  content: HashedContent;
  /** The document that it is an edited copy of. */
  original?: KnownDocument;
}

/** What a rescan did, in documents. A `missing` one is gone and kept; a `dropped` one is gone and forgotten. */
export type Changes = Record<'added' | 'changed' | 'moved' | 'returned' | 'missing' | 'dropped', number>;

export const noChanges = (): Changes => ({
  added: 0,
  changed: 0,
  moved: 0,
  returned: 0,
  missing: 0,
  dropped: 0,
});

interface Standing {
  state: KnownDocument['state'];
  decided: number;
  /** JSON */
  classIds: string;
  labelledAt: number;
  given: string | null;
  filedAs: string | null;
}

const STANDING = `SELECT state, decided, ${CLASS_IDS} AS classIds, labelled_at AS labelledAt, given, filed_as AS filedAs
  FROM documents AS d`;

const keysOf = (given: string | null): string[] => (JSON.parse(given ?? '[]') as string[]).map(classKey);
const isSameGiven = (a: string | null, b: string | null): boolean =>
  a === b || keysOf(a).join('\n') === keysOf(b).join('\n');

export class Rescan {
  readonly changes = noChanges();
  private readonly keysNow: Set<string>;
  private readonly keysBefore: Set<string>;
  private lost: number[] = [];
  /** For one transaction, since a person may merge classes between two. */
  private readonly classesOfGiven = new Map<string | null, number[]>();

  /** `names` are the classes that the source names now. */
  constructor(
    private readonly library: Library,
    private readonly source: Source,
    private readonly names: string[],
  ) {
    this.keysNow = new Set(names.map(classKey));
    const before = library.all<{ key: string }>(
      'SELECT key FROM source_classes WHERE source_id = ?',
      source.id,
    );
    this.keysBefore = new Set(before.map(({ key }) => key));
    if (source.role === 'sorted')
      this.write(() => names.map((name) => classInSource(library, source.id, name)));
  }

  /** The other methods are called inside this. */
  write(work: () => unknown): void {
    this.classesOfGiven.clear();
    this.library.transaction(() => {
      this.library.run('UPDATE sources SET read_at = ? WHERE id = ?', Date.now(), this.source.id);
      work();
    });
  }

  /** Stores new documents. Each takes the labels of its `original`, or else of a copy that a person has labelled. */
  add(arrivals: Arrival[]): void {
    const { library, source } = this;
    const contentIds = putContents(
      library,
      arrivals.map(({ content }) => content),
    );
    const decidedTexts = new Set<number | null>(
      library.ids(
        `SELECT content_id AS id FROM documents INDEXED BY decided_documents WHERE content_id IN ${IDS} AND decided`,
        JSON.stringify(contentIds),
      ),
    );
    const now = Date.now();
    const documents = arrivals.map(({ found, content, original }, i) => {
      const { path, row, given, entry } = found;
      const contentId = contentIds[i]!;
      const givenIds = this.classesOf(given);
      const edited = original && library.get<Standing>(`${STANDING} WHERE id = ?`, original.id);
      const model = edited?.decided
        ? edited
        : this.decidedCopy(found, decidedTexts.has(contentId) ? contentId : null, givenIds);
      const filedAs = this.filedAs(found) ?? edited?.filedAs ?? this.guessOfCopy(found, givenIds);
      const classIds = model ? (JSON.parse(model.classIds) as number[]) : filedAs === null ? givenIds : [];
      // A copy of a label that has been trained on is nothing new to learn.
      const labelledAt = model && !original ? model.labelledAt : classIds.length && now;
      const origin: Origin = model ? 'person' : row ? 'cell' : 'folder';
      const values = [
        ...[source.id, path, row, contentId, 'reason' in content ? content.reason : null, READERS_VERSION],
        ...[Number(Boolean(model)), classIds[0] ?? null, labelledAt, given, filedAs],
        ...[row ? null : found.hash, found.stamp, found.inode, found.cells, ...listedBy(entry)],
      ];
      return { values, classIds, origin };
    });
    const ids = library.insertAll(
      `documents (source_id, path, row, content_id, reason, read_by, decided, class_id, labelled_at, given, filed_as,
         hash, stamp, inode, cells, searched_name, sorted_name, type)`,
      documents.map(({ values }) => values),
    );
    insertLabels(
      library,
      documents.map(({ classIds, origin }, i) => ({ id: ids[i]!, classIds, origin })),
    );
    this.changes.added += ids.length;
  }

  /** Notes where a known document is now and, if it was read again, its text. With `restores`, it is no longer removed. */
  update(known: KnownDocument, found: Found, content?: HashedContent, restores = false): void {
    const { library } = this;
    const { id } = known;
    const was = library.get<Standing>(`${STANDING} WHERE id = ?`, id);
    if (!was) return;
    const isRemoved = was.state === 'removed' && !restores;
    library.run(
      `UPDATE documents SET (state, path, row, hash, stamp, inode, cells, given, searched_name, sorted_name, type)
         = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?`,
      ...[isRemoved ? 'removed' : 'present', found.path, found.row],
      ...[found.row ? null : (found.hash ?? (content ? null : known.hash)), found.stamp, found.inode],
      ...[isRemoved ? null : found.cells, found.given, ...listedBy(found.entry), id],
    );
    const hasNewLabels = this.followPlace(id, was, found);
    if (isRemoved) return;
    if (basename(found.path) !== basename(known.path))
      library.run('DELETE FROM predictions WHERE document_id = ?', id);
    const hasNewText = content && this.replaceText(known, content);
    const hasNewBytes = known.hash && found.hash && known.hash !== found.hash;
    if (was.state !== 'present') this.changes.returned++;
    else if (found.path !== known.path) this.changes.moved++;
    else if (hasNewText || hasNewBytes || hasNewLabels) this.changes.changed++;
  }

  /** Whether `update` would change nothing. */
  isUpToDate(known: KnownDocument, found: Found): boolean {
    const compared = ['path', 'row', 'hash', 'stamp', 'inode', 'given'] as const;
    return (
      known.state !== 'missing' &&
      compared.every((key) => known[key] === found[key]) &&
      (known.state === 'removed' || known.cells === found.cells) &&
      (this.filedAs(found) ?? known.filedAs) === known.filedAs
    );
  }

  /** They stay until `finish`, so that a new document with the same text can still take their labels. */
  lose(documents: KnownDocument[]): void {
    const list = JSON.stringify(documents.map(({ id }) => id));
    this.library.run(`DELETE FROM documents WHERE id IN ${IDS} AND state = 'removed'`, list);
    this.lost = this.library.ids(`SELECT id FROM documents WHERE id IN ${IDS} AND state = 'present'`, list);
    this.library.run(`UPDATE documents SET state = 'missing' WHERE id IN ${IDS} AND state = 'present'`, list);
  }

  finish(): void {
    const { library, source, changes } = this;
    // A missing document is kept for a person's work: their label, or their sorting of a file that can be learned from.
    // A batch also keeps what it has filed.
    const isWorthKeeping = {
      sorted: '(decided AND class_id IS NOT NULL) OR (row = 0 AND class_id IS NOT NULL AND reason IS NULL)',
      batch:
        'class_id IS NOT NULL OR EXISTS (SELECT 1 FROM filed_files AS f WHERE f.hash = d.hash AND f.document_id = d.id)',
      test: 'false',
    }[source.role];
    library.run(
      `DELETE FROM documents AS d WHERE source_id = ? AND state = 'missing' AND NOT (${isWorthKeeping})`,
      source.id,
    );
    dropFoundElsewhere(library);
    const kept = library.get<{ kept: number; missing: number }>(
      `SELECT count(*) AS kept, count(*) FILTER (WHERE ? OR (class_id IS NOT NULL AND NOT ${IS_FILED})) AS missing
       FROM documents AS d WHERE id IN ${IDS}`,
      ...[Number(source.role === 'sorted'), JSON.stringify(this.lost)],
    )!;
    changes.missing = kept.missing;
    changes.dropped = this.lost.length - kept.missing;
    markSource(library, source.id, 'complete', true);
    keepSourceNames(library, source.id, this.names);
    dropUnusedTexts(library, false);
    dropUnusedClasses(library);
  }

  /** Only a sorted source's folders and cells are labels. */
  private classesOf(given: string | null): number[] {
    if (this.source.role !== 'sorted') return [];
    if (!this.classesOfGiven.has(given))
      this.classesOfGiven.set(given, givenClasses(this.library, this.source.id, given));
    return this.classesOfGiven.get(given)!;
  }

  private filedAs({ entry }: Found): string | undefined {
    return this.source.role === 'sorted' ? entry.filedAs : undefined;
  }

  /** A labelled document with the same bytes or text, unless a person has put this one under yet another class. */
  private decidedCopy(found: Found, contentId: number | null, givenIds: number[]): Standing | undefined {
    if (this.source.role === 'test') return undefined;
    const copies = contentId
      ? this.library.all<Standing>(
          `${STANDING} INDEXED BY decided_documents WHERE content_id = ? AND decided ORDER BY id DESC LIMIT 20`,
          contentId,
        )
      : [];
    if (!found.row && found.hash !== EMPTY_FILE)
      copies.push(
        ...this.library.all<Standing>(
          `${STANDING} WHERE hash = ? AND decided AND state <> 'removed' ORDER BY id DESC LIMIT 20`,
          found.hash,
        ),
      );
    const isSortedByPerson = found.given !== null && this.filedAs(found) === undefined;
    return copies.find(
      ({ given, classIds }) =>
        !isSortedByPerson || isSameGiven(given, found.given) || classIds === JSON.stringify(givenIds),
    );
  }

  /** A copy of what a model filed, in a folder of the class that the model chose, is still only the model's guess. */
  private guessOfCopy({ row, hash, given }: Found, givenIds: number[]): string | null {
    if (row || !givenIds.length) return null;
    const guesses = this.library.all<{ label: string }>(
      `SELECT label FROM filed_files WHERE hash = ?1 AND NOT by_person
       UNION SELECT filed_as FROM documents WHERE hash = ?1 AND filed_as IS NOT NULL`,
      hash,
    );
    const isGuess = guesses.some(({ label }) => findClass(this.library, label) === givenIds[0]);
    return isGuess ? (JSON.parse(given!) as string[])[0]! : null;
  }

  /** Gives a document the labels of its folder or cell, unless a person's decision outranks them. True if they changed. */
  private followPlace(id: number, was: Standing, found: Found): boolean {
    if (this.source.role !== 'sorted') return false;
    const isResorted = this.isResorted(was.given, found);
    const wasGuess = was.filedAs !== null && !isResorted && found.given !== null;
    const filedAs = this.filedAs(found) ?? (wasGuess ? (JSON.parse(found.given!) as string[])[0]! : null);
    if (filedAs !== was.filedAs)
      this.library.run('UPDATE documents SET filed_as = ? WHERE id = ?', filedAs, id);
    const classIds = filedAs === null ? this.classesOf(found.given) : [];
    if (JSON.stringify(classIds) === was.classIds || (was.decided && !isResorted)) return false;
    setLabels(this.library, [id], classIds, found.row ? 'cell' : 'folder');
    return true;
  }

  /**
   * Whether a person has put the document under another class. Taking it out of all classes is not that, nor is a
   * filing, nor renaming its folder or replacing a name throughout a table: then the old name is gone from the source.
   */
  private isResorted(before: string | null, found: Found): boolean {
    if (found.given === null || this.filedAs(found) !== undefined || isSameGiven(before, found.given))
      return false;
    const isOldNameGone = before !== null && !keysOf(before).some((key) => this.keysNow.has(key));
    const isCellEdited = found.row > 0 && keysOf(found.given).some((key) => this.keysBefore.has(key));
    return !isOldNameGone || isCellEdited;
  }

  /** Returns whether the text, or the reason why there is none, has changed. */
  private replaceText(
    { id, contentId: before, reason: reasonBefore }: KnownDocument,
    content: HashedContent,
  ): boolean {
    const [contentId = null] = putContents(this.library, [content]);
    const reason = 'reason' in content ? content.reason : null;
    this.library.run(
      `UPDATE documents SET content_id = ?1, reason = ?2, read_by = ?3, text_hash = NULL,
         labelled_at = iif(class_id IS NULL OR content_id IS ?1, labelled_at, ?4) WHERE id = ?5`,
      ...[contentId, reason, READERS_VERSION, Date.now(), id],
    );
    if (contentId !== before) forgetResults(this.library, [id]);
    return contentId !== before || reason !== reasonBefore;
  }
}

/**
 * A document is not missing if its bytes or text lie elsewhere in the library with its labels, or in a class folder
 * where a person has put them. A batch keeps what it has filed.
 */
function dropFoundElsewhere(library: Library): void {
  const hasHeir = (isSame: string): string => `EXISTS (
    SELECT 1 FROM documents AS heir WHERE ${isSame} AND heir.state = 'present' AND heir.class_id IS NOT NULL
      AND ((heir.decided AND heir.class_id = d.class_id)
        OR (+heir.source_id IN ${sourcesOf('sorted')} AND (NOT d.decided OR heir.labelled_at >= d.labelled_at))))`;
  library.run(`
    DELETE FROM documents AS d WHERE state = 'missing'
      AND NOT EXISTS (SELECT 1 FROM filed_files AS f WHERE f.hash = d.hash AND f.document_id = d.id)
      AND (${hasHeir('heir.content_id = d.content_id')}
        OR ${hasHeir(`heir.hash = d.hash AND d.hash <> '${EMPTY_FILE}'`)})`);
}
