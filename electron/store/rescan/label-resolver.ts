// Which labels a document has after a rescan: those of its folder or cell, those that a person gave it or a copy of it,
// or none because only a model put it where it lies.
import { classKey } from '../../../shared/classes/class-paths';
import type { Entry } from '../../readers/entry';
import type { Library } from '../database/library';
import { IDS } from '../queries/scopes';
import { findClass } from '../documents/classes';
import { EMPTY_FILE } from '../documents/copies';
import { CLASS_IDS, givenClasses, setLabels, type Origin } from '../documents/given-labels';
import type { KnownDocument } from './known';
import type { Trace } from './matching';
import type { Source } from '../documents/sources';

/** An entry, with what it is matched by. */
export interface Found extends Trace {
  entry: Entry;
  inode: string | null;
}

interface LabelState {
  state: KnownDocument['state'];
  decided: number;
  /** JSON */
  classIds: string;
  labelledAt: number;
  given: string | null;
  filedAs: string | null;
}

const LABEL_STATE = `SELECT state, decided, ${CLASS_IDS} AS classIds, labelled_at AS labelledAt, given, filed_as AS filedAs
  FROM documents AS d`;

const keysOf = (given: string | null): string[] => (JSON.parse(given ?? '[]') as string[]).map(classKey);
const isSameGiven = (a: string | null, b: string | null): boolean =>
  a === b || keysOf(a).join('\n') === keysOf(b).join('\n');

interface NewLabelState extends Pick<LabelState, 'labelledAt' | 'filedAs'> {
  classIds: number[];
  origin: Origin;
}

type Copied = Set<number | string | null>;

export class LabelResolver {
  private readonly keysNow: Set<string>;
  private readonly keysBefore: Set<string>;
  private readonly classesOfGiven = new Map<string | null, number[]>();
  /** From the key of a renamed folder's old name to that of its new one. */
  private readonly renamed = new Map<string, string>();

  /** `names` are the classes that the source names now. They must not have been stored yet. */
  constructor(
    private readonly library: Library,
    private readonly source: Source,
    names: string[],
  ) {
    this.keysNow = new Set(names.map(classKey));
    const before = library.all<{ key: string }>(
      'SELECT key FROM source_classes WHERE source_id = ?',
      source.id,
    );
    this.keysBefore = new Set(before.map(({ key }) => key));
  }

  /** For the start of each transaction, since a person may merge classes between two. */
  forgetClasses(): void {
    this.classesOfGiven.clear();
  }

  noteRenamed(folders: [from: string, to: string][]): void {
    for (const [from, to] of folders) this.renamed.set(classKey(from), classKey(to));
  }

  of(documentId: number): LabelState | undefined {
    return this.library.get(`${LABEL_STATE} WHERE id = ?`, documentId);
  }

  /** Those of these texts and hashes that the library has a label or a filing for. Only they need a closer look. */
  copiesOf(contentIds: (number | null)[], hashes: (string | null)[]): Copied {
    const hashList = JSON.stringify(hashes.filter(Boolean));
    const found = this.library.all<{ id: number | string }>(
      `SELECT content_id AS id FROM documents INDEXED BY decided_documents WHERE content_id IN ${IDS} AND decided
       UNION SELECT hash FROM documents WHERE hash IN ${IDS} AND (decided OR filed_as IS NOT NULL)
       UNION SELECT hash FROM filed_files WHERE hash IN ${IDS}`,
      ...[JSON.stringify(contentIds), hashList, hashList],
    );
    return new Set(found.map(({ id }) => id));
  }

  /** `originalId` is the document that it is an edited copy of. */
  ofNew(found: Found, contentId: number | null, copied: Copied, originalId?: number): NewLabelState {
    const isCopy = copied.has(contentId) || copied.has(found.hash);
    const givenIds = this.classesOf(found.given);
    const original = originalId ? this.of(originalId) : undefined;
    const filedAs =
      this.filedAs(found) ?? original?.filedAs ?? (isCopy ? this.guessOfCopy(found, givenIds) : null);
    const decided = original?.decided ? original : isCopy && this.decidedCopy(found, contentId, givenIds);
    if (decided) {
      // An exact copy of what has been trained on is nothing new to learn.
      const labelledAt = decided === original ? Date.now() : decided.labelledAt;
      return { classIds: JSON.parse(decided.classIds) as number[], origin: 'person', labelledAt, filedAs };
    }
    const classIds = filedAs === null ? givenIds : [];
    return {
      classIds,
      origin: found.row ? 'cell' : 'folder',
      labelledAt: classIds.length && Date.now(),
      filedAs,
    };
  }

  /** Only a sorted source's folders and cells are labels. */
  private classesOf(given: string | null): number[] {
    if (this.source.role !== 'sorted') return [];
    if (!this.classesOfGiven.has(given))
      this.classesOfGiven.set(given, givenClasses(this.library, this.source.id, given));
    return this.classesOfGiven.get(given)!;
  }

  /** Its class folder, if a journal says that a model put it there. */
  filedAs({ entry }: Found): string | undefined {
    return this.source.role === 'sorted' ? entry.filedAs : undefined;
  }

  /** A labelled document with the same bytes or text, unless a person has put this one under yet another class. */
  private decidedCopy(found: Found, contentId: number | null, givenIds: number[]): LabelState | undefined {
    if (this.source.role === 'test') return undefined;
    const copies = contentId
      ? this.library.all<LabelState>(
          `${LABEL_STATE} INDEXED BY decided_documents WHERE content_id = ? AND decided ORDER BY id DESC LIMIT 20`,
          contentId,
        )
      : [];
    if (!found.row && found.hash !== EMPTY_FILE)
      copies.push(
        ...this.library.all<LabelState>(
          `${LABEL_STATE} WHERE hash = ? AND decided AND state <> 'removed' ORDER BY id DESC LIMIT 20`,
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
      `SELECT label FROM filed_files WHERE hash = ?1 AND decided_by IN ('rule', 'model')
       UNION SELECT filed_as FROM documents WHERE hash = ?1 AND filed_as IS NOT NULL`,
      hash,
    );
    const isGuess = guesses.some(({ label }) => findClass(this.library, label) === givenIds[0]);
    return isGuess ? (JSON.parse(given!) as string[])[0]! : null;
  }

  /** What a document's place makes of it. It has no `classIds` if they stay, as when a person's decision outranks it. */
  ofPlace(was: LabelState, found: Found): { filedAs: string | null; classIds?: number[] } {
    const isResorted = this.isResorted(was.given, found);
    const wasGuess = was.filedAs !== null && !isResorted && found.given !== null;
    const filedAs = this.filedAs(found) ?? (wasGuess ? (JSON.parse(found.given!) as string[])[0]! : null);
    const classIds = filedAs === null ? this.classesOf(found.given) : [];
    const stay = JSON.stringify(classIds) === was.classIds || (was.decided && !isResorted);
    return stay ? { filedAs } : { filedAs, classIds };
  }

  /** Gives a document the labels of its folder or cell. True if they changed. */
  followPlace(id: number, was: LabelState, found: Found): boolean {
    if (this.source.role !== 'sorted') return false;
    const { filedAs, classIds } = this.ofPlace(was, found);
    if (filedAs !== was.filedAs)
      this.library.run('UPDATE documents SET filed_as = ? WHERE id = ?', filedAs, id);
    if (classIds) setLabels(this.library, [id], classIds, found.row ? 'cell' : 'folder');
    return Boolean(classIds);
  }

  /**
   * Whether a person has put the document under another class. Taking it out of all classes is not that, nor is a
   * filing, nor renaming its folder or replacing a name throughout a table: then the old name is gone from the source.
   */
  private isResorted(before: string | null, found: Found): boolean {
    if (found.given === null || this.filedAs(found) !== undefined || isSameGiven(before, found.given))
      return false;
    const renamedTo = this.renamed.get(keysOf(before)[0]!);
    if (renamedTo !== undefined) return keysOf(found.given)[0] !== renamedTo;
    const isOldNameGone = before !== null && !keysOf(before).some((key) => this.keysNow.has(key));
    const isCellEdited = found.row > 0 && keysOf(found.given).some((key) => this.keysBefore.has(key));
    return !isOldNameGone || isCellEdited;
  }
}
