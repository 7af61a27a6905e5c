import type { Library } from '../../store/database/library';
import { indexSome, purgeSome } from '../../store/database/search-index';

const SHOW_MILLISECONDS = 2000;

/** Keeps the search index up to date in the gaps between calls. Jobs go first, unless someone is searching. */
export class Upkeep {
  private timer?: NodeJS.Timeout;
  private isUrgent = false;
  private shownAt = 0;
  private hasNews = false;
  private isClosed = false;

  constructor(
    private readonly library: Library,
    private readonly isBusy: () => boolean,
    private readonly onChange: () => void,
    /** The index comes first, since words answer a search first. */
    private readonly onIndexed: () => void,
  ) {}

  wake(isUrgent = false): void {
    this.isUrgent ||= isUrgent;
    if (!this.isClosed) this.timer ??= setTimeout(() => this.step());
  }

  /** Removed text is out of the index before the library closes. */
  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    while (this.attempt(purgeSome));
  }

  private step(): void {
    this.timer = undefined;
    if (this.isBusy() && !this.isUrgent) return;
    const hasIndexed = this.attempt(indexSome);
    this.hasNews ||= hasIndexed;
    if (this.hasNews && (!hasIndexed || performance.now() - this.shownAt > SHOW_MILLISECONDS)) {
      [this.hasNews, this.shownAt] = [hasIndexed, performance.now()];
      this.onChange();
    }
    if (hasIndexed || this.attempt(purgeSome)) this.wake();
    else {
      this.isUrgent = false;
      this.onIndexed();
    }
  }

  /** On a full disk the work stays queued, and is tried again at the next waking. */
  private attempt(work: (library: Library) => boolean): boolean {
    try {
      return this.library.answers.during([], () => work(this.library));
    } catch {
      return false;
    }
  }
}
