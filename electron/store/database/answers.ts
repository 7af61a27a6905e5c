// After every edit the window asks for its counts and its list again, and each takes a pass over all the documents. So
// answers are kept. An edit that says which documents it touches corrects them; any other write drops them all.

export interface Question<Answer> {
  /** All that the answer depends on, besides the rows that the library has for each document. */
  key(): string;
  compute(): Answer;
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
  private readonly kept = new Map<string, { question: Question<unknown>; key: string; answer: unknown }>();
  /** As they were when the kept answers were true. */
  private writes?: Writes;

  /** `countWrites` gives undefined inside a transaction, which may yet be rolled back. */
  constructor(private readonly countWrites: () => Writes | undefined) {}

  /** Each `slot` keeps the answer to its last question. Callers must not change it. */
  get<Answer>(slot: string, question: Question<Answer>): Answer {
    this.dropOutdated();
    const [found, key] = [this.kept.get(slot), question.key()];
    if (found?.key === key) return found.answer as Answer;
    const answer = question.compute();
    if (this.writes) this.kept.set(slot, { question, key, answer });
    return answer;
  }

  /** Runs work that changes how no documents but these are counted or listed. Without `ids`, it may change any. */
  during<T>(ids: number[] | undefined, work: () => T): T {
    const before = this.dropOutdated();
    if (!before || !ids || ids.length > MAX_FOLLOWED) return work();
    const following = [...(ids.length ? this.kept : [])].map(([slot, entry]) => {
      const { question, key, answer } = entry;
      return { slot, entry, finish: question.key() === key ? question.follow?.(answer, ids) : undefined };
    });
    const result = work();
    for (const { slot, entry, finish } of following) {
      entry.answer = entry.question.key() === entry.key ? finish?.() : undefined;
      if (entry.answer === undefined) this.kept.delete(slot);
    }
    this.writes = { ...before, own: this.countWrites()!.own };
    return result;
  }

  private dropOutdated(): Writes | undefined {
    const now = this.countWrites();
    if (now?.own !== this.writes?.own || now?.others !== this.writes?.others) this.kept.clear();
    return (this.writes = now);
  }
}
