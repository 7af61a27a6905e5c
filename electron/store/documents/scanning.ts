// Brings a source's documents up to date. A scan marks the documents that may have changed, finds each of them again
// by its text or its place, and at the end settles those that it did not find.
import { relative, sep } from 'node:path';
import { nameKey } from '../../../shared/documents';
import type { Entry } from '../../readers/entry';
import { classOfLabel, dropUnusedClasses, findClass } from './classes';
import { findContent, forgetResults, putContent, type HashedContent } from './documents';
import type { Library } from '../database/library';
import { IDS, sourcesOf } from '../queries/scopes';
import { dropUnusedTexts, markSource, type Source } from './sources';

const GONE = 1;
const SOUGHT = 2;

interface Standing {
  classId: number | null;
  decided: number;
  filedAs: string | null;
}

interface Known extends Standing {
  id: number;
  path: string;
  row: number;
  contentId: number | null;
  reason: string | null;
  given: string | null;
  stamp: string | null;
  missing: number;
}

const KNOWN = `SELECT id, path, row, content_id AS contentId, reason, given, stamp, missing,
  class_id AS classId, decided, filed_as AS filedAs FROM documents`;

export type Finding = 'added' | 'changed' | 'moved' | 'same';

const isSameLabel = (a?: string | null, b?: string | null): boolean => nameKey(a ?? '') === nameKey(b ?? '');

export class Scan {
  private readonly labelKeys: Set<string>;

  /** `labels` are those that the source names now. */
  constructor(
    private readonly library: Library,
    private readonly source: Source,
    labels: string[],
  ) {
    this.labelKeys = new Set(labels.map(nameKey));
  }

  /** The id of the file's document, if the file need not be read again. */
  unchanged(entry: Entry, stamp: string | null): number | undefined {
    const known = this.at(entry);
    const isSame = known && stamp && known.stamp === stamp && known.given === this.givenBy(entry);
    const isWorthTrying = known?.reason === 'no-access' || (known?.reason === 'needs-ocr' && entry.ocr);
    return isSame && !isWorthTrying ? known.id : undefined;
  }

  at(entry: Entry): Known | undefined {
    return this.library.get(
      `${KNOWN} WHERE source_id = ? AND path = ? AND row = ?`,
      this.source.id,
      ...this.placeOf(entry),
    );
  }

  /** All documents but these are to be found again. */
  begin(unchanged: number[]): void {
    const values = [this.source.id, JSON.stringify(unchanged)];
    this.library.run(
      `UPDATE documents SET missing = 0 WHERE source_id = ? AND missing AND id IN ${IDS}`,
      ...values,
    );
    this.library.run(
      `UPDATE documents SET missing = ${SOUGHT} WHERE source_id = ? AND NOT missing AND id NOT IN ${IDS}`,
      ...values,
    );
  }

  put(entry: Entry, stamp: string | null, content: HashedContent): Finding {
    const { library, source } = this;
    const [path, row] = this.placeOf(entry);
    const occupant = this.at(entry);
    const sameText = 'hash' in content ? this.withText(content.hash, occupant) : undefined;
    const previous = sameText ?? (occupant && this.isEditOf(occupant) ? occupant : undefined);
    // A place holds one document. One that is turned out waits on a row of its own to be found elsewhere.
    if (occupant && occupant.id !== previous?.id)
      library.run('UPDATE documents SET row = -id WHERE id = ?', occupant.id);

    const isRemoved = previous?.reason === 'removed';
    const contentId = 'text' in content && !isRemoved ? putContent(library, content) : null;
    const reason = isRemoved ? 'removed' : 'reason' in content ? content.reason : null;
    const { classId, decided, filedAs } = isRemoved ? previous : this.standingOf(entry, previous, contentId);
    const isNewLabel = classId !== (previous?.classId ?? null) || contentId !== previous?.contentId;
    library.run(
      `INSERT INTO documents (id, source_id, path, row, content_id, reason, class_id, decided, filed_as, given, stamp,
         labelled_at, searched_name, sorted_name, type)
       VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12,
         iif(?4, '', searched_name(?13)), sorted_name(?13), file_type(?13))
       ON CONFLICT (id) DO UPDATE SET
         (path, row, content_id, reason, class_id, decided, filed_as, given, stamp) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11),
         labelled_at = max(labelled_at, ?12), missing = 0,
         searched_name = excluded.searched_name, sorted_name = excluded.sorted_name, type = excluded.type`,
      ...[previous?.id ?? null, source.id, path, row, contentId, reason, classId, decided, filedAs],
      ...[this.givenBy(entry), stamp, isNewLabel && classId ? Date.now() : 0, entry.path],
    );
    if (!previous) return 'added';
    if (sameText) return previous.path === path ? 'same' : 'moved';
    forgetResults(library, [previous.id]);
    return contentId || previous.contentId ? 'changed' : 'same';
  }

  /** Returns the number of documents newly missing. */
  finish(): number {
    const { library, source } = this;
    // Only a person's work is worth remembering: a sorted file's label, a decision, or that a file was filed.
    const isWorthKeeping =
      source.role === 'sorted'
        ? "content_id IS NOT NULL AND (decided OR (path <> '' AND filed_as IS NULL))"
        : 'class_id IS NOT NULL OR filing_id IS NOT NULL';
    return library.transaction(() => {
      library.run(
        `DELETE FROM documents WHERE source_id = ? AND missing AND NOT (${isWorthKeeping})`,
        source.id,
      );
      // A document whose text lies elsewhere in the library is not missing.
      library.run(`
        DELETE FROM documents AS d WHERE missing AND (missing = ${GONE} OR source_id = ${source.id})
          AND source_id IN ${sourcesOf('sorted')} AND EXISTS (
            SELECT 1 FROM documents AS twin WHERE twin.content_id = d.content_id AND NOT twin.missing
              AND ((twin.class_id IS d.class_id AND twin.filed_as IS NULL AND d.decided)
                OR (twin.class_id IS NOT NULL AND twin.source_id IN ${sourcesOf('sorted')})))`);
      const gone = library.run(
        `UPDATE documents SET missing = ${GONE} WHERE source_id = ? AND missing = ${SOUGHT}`,
        source.id,
      );
      markSource(library, source.id, 'complete', true);
      dropUnusedTexts(library, false);
      dropUnusedClasses(library);
      return source.role === 'sorted' ? gone : 0;
    });
  }

  private placeOf(entry: Entry): [path: string, row: number] {
    return [relative(this.source.path, entry.path).replaceAll(sep, '/'), entry.row ?? 0];
  }

  /** A batch's subfolders are not labels: only what a person added as sorted is trained on. */
  private givenBy(entry: Entry): string | null {
    const { role } = this.source;
    return role === 'batch' ? null : (entry.label ?? (role === 'sorted' ? entry.filedAs : null) ?? null);
  }

  /** A document of this source with that text which has not been found yet, best the one at the same place. */
  private withText(hash: string, occupant: Known | undefined): Known | undefined {
    const { library, source } = this;
    const contentId = findContent(library, hash);
    if (contentId && occupant?.contentId === contentId) return occupant;
    const removed = `${KNOWN} INDEXED BY removed_documents WHERE former_hash = ? AND source_id = ? AND missing`;
    const present = `${KNOWN} INDEXED BY sought_documents WHERE content_id = ? AND source_id = ? AND missing`;
    return (
      (occupant?.reason === 'removed'
        ? library.get<Known>(`${removed} AND id = ?`, hash, source.id, occupant.id)
        : undefined) ??
      library.get<Known>(present, contentId ?? null, source.id) ??
      library.get<Known>(removed, hash, source.id)
    );
  }

  /** In an inbox or a table, other text at the same place is another document; a scanner uses its names again. */
  private isEditOf({ missing, reason, row }: Known): boolean {
    return (
      missing === SOUGHT && reason !== 'removed' && !row && (this.source.role === 'sorted' || reason !== null)
    );
  }

  private standingOf(entry: Entry, previous: Known | undefined, contentId: number | null): Standing {
    const { library, source } = this;
    const given = this.givenBy(entry);
    if (source.role === 'test') return { classId: null, decided: 0, filedAs: null };
    if (previous) {
      // Moving a file to another class folder labels it anew. Renaming its folder overrules no decision.
      const wasResorted =
        previous.row !== 0 || this.labelKeys.has(nameKey(previous.given ?? '')) || !previous.given;
      if (isSameLabel(previous.given, given) || (!wasResorted && (previous.decided || previous.filedAs)))
        return previous;
    } else {
      const twins = library.all<Known>(
        `${KNOWN} INDEXED BY settled_documents WHERE content_id = ? AND (decided OR filed_as IS NOT NULL)
         ORDER BY decided DESC LIMIT 20`,
        contentId,
      );
      // A copy takes the standing of its original, unless a person has put it under yet another class.
      const classId = given === null ? undefined : findClass(library, given);
      const isItsClass = (label: string | null): boolean =>
        label !== null &&
        (isSameLabel(label, given) || (Boolean(classId) && findClass(library, label) === classId));
      const twin = twins.find(
        (twin) =>
          given === null ||
          isItsClass(twin.given) ||
          isItsClass(twin.filedAs) ||
          (classId && twin.classId === classId),
      );
      if (twin) return { ...twin, filedAs: source.role === 'sorted' && twin.decided ? null : twin.filedAs };
    }
    if (entry.filedAs !== undefined) return { classId: null, decided: 0, filedAs: entry.filedAs };
    return { classId: given === null ? null : classOfLabel(library, given), decided: 0, filedAs: null };
  }
}
