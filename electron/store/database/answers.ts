// The query cache. After every edit the window asks for its counts and its list again, and each takes a pass over all
// the documents. So answers are kept. An edit that names its documents corrects them; any other write drops them all.
import type { Table } from './schema';

/** What the cache needs of its library. */
interface Database {
  readonly tables: Table[];
  readonly writes: Writes;
  readonly isInTransaction: boolean;
  noteTablesRead<T>(work: () => T): [T, Set<string>];
  exec(sql: string): void;
}

export interface Question<Answer> {
  /** Tells it from other questions: its SQL and values. The tables that it reads are found out by running it. */
  key: string | symbol;
  compute: () => Answer;
  /**
   * Called before an edit of these documents. The function that it returns is called after the edit, and gives the new
   * answer, or undefined if that must be computed afresh.
   */
  follow?(answer: Answer, ids: number[]): () => Answer | undefined;
}

/** Each goes up with every write: by this process, and by any other. */
export interface Writes {
  own: number;
  others: number;
}

/** For an edit of more documents than this, correcting the answers saves too little. */
export const MAX_FOLLOWED = 5000;

export class Answers {
  private readonly kept = new Map<
    string,
    { question: Question<unknown>; answer: unknown; read: Set<string> }
  >();
  /** As they were when the kept answers were true. Undefined in a transaction, which may yet be rolled back. */
  private writes?: Writes;

  constructor(private readonly library: Database) {}

  has(slot: string, { key }: Question<unknown>): boolean {
    this.dropOutdated();
    return this.kept.get(slot)?.question.key === key;
  }

  /** Each `slot` keeps the answer to its last question. Callers must not change it. */
  get<Answer>(slot: string, question: Question<Answer>): Answer {
    if (!this.dropOutdated()) return question.compute();
    const found = this.kept.get(slot);
    if (found?.question.key === question.key) return found.answer as Answer;
    const [answer, read] = this.library.noteTablesRead(question.compute);
    this.watchShared(read);
    this.kept.set(slot, { question, answer, read });
    return answer;
  }

  /**
   * Runs an edit and corrects the kept answers. `ids` must hold every document whose own rows it changes in a way that
   * could show in a count or list. Without `ids`, all answers are dropped.
   */
  during<T>(ids: number[] | undefined, work: () => T): T {
    const before = this.dropOutdated();
    if (!before || !ids || ids.length > MAX_FOLLOWED) return work();
    const following = [...(ids.length ? this.kept : [])].map(([slot, entry]) => ({
      slot,
      entry,
      finish: entry.question.follow?.(entry.answer, ids),
    }));
    const result = work();
    for (const { name, isVirtual } of this.library.tables) if (isVirtual) this.dropReadersOf(name);
    for (const { slot, entry, finish } of following) {
      entry.answer = this.kept.has(slot) ? finish?.() : undefined;
      if (entry.answer === undefined) this.kept.delete(slot);
    }
    this.writes = { ...before, own: this.library.writes.own };
    return result;
  }

  dropReadersOf(table: string): void {
    for (const [slot, { read }] of this.kept) if (read.has(table)) this.kept.delete(slot);
  }

  /** A row that belongs to no one document, such as a class, can bear on them all. A change to it drops the answer. */
  private watchShared(read: Set<string>): void {
    for (const { name, isVirtual, owners } of this.library.tables) {
      const isPerDocument = name === 'documents' || owners.some((owner) => owner.name === 'documents');
      if (!read.has(name) || isVirtual || isPerDocument) continue;
      for (const verb of ['INSERT', 'UPDATE', 'DELETE'])
        this.library.exec(
          `CREATE TEMP TRIGGER IF NOT EXISTS watch_${name}_${verb} AFTER ${verb} ON main.${name}
           BEGIN SELECT drop_readers_of('${name}'); END`,
        );
    }
  }

  private dropOutdated(): Writes | undefined {
    const now = this.library.isInTransaction ? undefined : this.library.writes;
    if (now?.own !== this.writes?.own || now?.others !== this.writes?.others) this.kept.clear();
    return (this.writes = now);
  }
}
