// Finds the fields of new, changed and outdated documents, in the gaps between calls.
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Fields } from '../../../shared/fields';
import { readable } from '../../readers/names';
import type { Library } from '../../store/database/library';
import { pendingDocument, pendingIds, putFields, type Found, type Pending } from '../../store/fields/fields';
import { fieldsInCells } from '../../text/fields/cells';
import { fieldsOf } from '../../text/fields/fields';
import { nextTurn, TURN_MILLISECONDS } from '../jobs/pacing';
import type { DocumentPool } from '../workers/document-pool';

const SHOW_MILLISECONDS = 2000;
/** While a job runs, so long a rest after each turn leaves it most of the thread. */
const REST_MILLISECONDS = 10 * TURN_MILLISECONDS;

interface Surroundings {
  library: Library;
  workers: DocumentPool;
  /** Aborted when the library closes. */
  signal: AbortSignal;
  isBusy: () => boolean;
  onChange: () => void;
}

export class FieldFinder {
  private isRunning = false;

  constructor(private readonly around: Surroundings) {}

  wake(): void {
    if (this.isRunning) return;
    this.isRunning = true;
    // On a full disk the documents stay pending, and are tried again at the next waking.
    this.findAll().catch(() => (this.isRunning = false));
  }

  /** For work that cannot do without the fields of a source's documents. */
  async finish(sourceId: number): Promise<void> {
    await this.find(pendingIds(this.around.library, sourceId), nextTurn);
  }

  private async findAll(): Promise<void> {
    const { library, signal, isBusy, onChange } = this.around;
    let [shownAt, hasNews] = [performance.now(), false];
    const rest = async (): Promise<void> => {
      if (hasNews && performance.now() - shownAt > SHOW_MILLISECONDS) {
        shownAt = performance.now();
        onChange();
      }
      await (isBusy() ? setTimeout(REST_MILLISECONDS) : nextTurn());
      signal.throwIfAborted();
    };
    await rest();
    for (let ids; (ids = pendingIds(library)).length; signal.throwIfAborted()) {
      hasNews = true;
      await this.find(ids, rest);
    }
    this.isRunning = false;
    if (hasNews) onChange();
  }

  private async find(ids: number[], rest: () => Promise<void>): Promise<void> {
    const { library, signal } = this.around;
    let [found, since]: [Found[], number] = [[], performance.now()];
    for (const id of ids) {
      signal.throwIfAborted();
      const document = pendingDocument(library, id);
      if (document) {
        const { root, path, row, state, text, inputs } = document;
        const stated = await this.statedBy(document);
        const name = row || state === 'removed' ? '' : readable(basename(path || root));
        found.push({ id, inputs, stated, fields: fieldsOf({ name, text, stated }) });
      }
      if (id !== ids.at(-1) && performance.now() - since < TURN_MILLISECONDS) continue;
      signal.throwIfAborted();
      putFields(library, found);
      await rest();
      [found, since] = [[], performance.now()];
    }
  }

  /** If its file is out of reach: what that stated before, or null. */
  private async statedBy({
    root,
    path,
    row,
    state,
    filedTo,
    text,
    cells,
    headers,
    stated,
  }: Pending): Promise<Fields | null> {
    const { workers, signal } = this.around;
    if (state === 'removed') return {};
    if (row)
      return fieldsInCells(JSON.parse(headers ?? '[]') as string[], JSON.parse(cells ?? '[]') as string[]);
    // Another file may lie where a missing one was.
    const place = state === 'present' ? join(root, path) : filedTo;
    const now = place && (await workers.stated(place, text, signal));
    return now || (JSON.parse(stated ?? 'null') as Fields | null);
  }
}
