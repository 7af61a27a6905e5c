// Watched folders are looked at on a timer. The system's change notices are not used: they miss what another machine
// writes to a share, stop when a folder is deleted and made again, and on some systems cost a handle for each file.
import { setTimeout } from 'node:timers/promises';
import { toGuileiError } from '../../../shared/errors';
import type { TreeHistory } from '../../readers/folder-roles';
import { stampOf } from '../../readers/stamp';
import { createPacer } from '../jobs/pacing';
import type { DocumentPool } from '../workers/document-pool';

/** A file counts as written once it has been seen unchanged for this long. */
export const QUIET_MILLISECONDS = 2000;
const MIN_PAUSE_MILLISECONDS = 1000;
/** A large or slow folder is looked at less often, so that looking takes a twentieth of the time at most. */
const PAUSE_PER_LOOK = 20;

/** Each file's path with its stamp; undefined while the folder cannot be reached. */
type Snapshot = Map<string, string | null> | undefined;

export async function snapshotOf(
  workers: DocumentPool,
  folder: string,
  signal: AbortSignal,
  history: TreeHistory = {},
): Promise<Snapshot> {
  const snapshot = new Map<string, string | null>();
  const pace = createPacer();
  try {
    for (const { path } of (await workers.list(folder, { ...history, needsLabel: false }, signal)).entries) {
      await pace();
      snapshot.set(path, stampOf(path));
    }
  } catch (error) {
    if (toGuileiError(error).failure.code !== 'no-documents') return undefined;
  }
  return snapshot;
}

/** What has been seen of one folder. Times are this machine's own, since a share's clock may differ. */
export class Inbox {
  private seen = new Map<string, { stamp: string | null; since: number }>();
  /** The written files as they were at the last rescan. */
  private rescanned?: string;

  constructor(private readonly now = (): number => performance.now()) {}

  isWritten(path: string, stamp = stampOf(path)): boolean {
    const seen = this.seen.get(path);
    return seen?.stamp === stamp && this.now() - seen.since >= QUIET_MILLISECONDS;
  }

  /** Calls `rescan` if the written files have changed. It returns false if it cannot start yet. */
  notice(snapshot: Snapshot, rescan: () => boolean): void {
    const files = [...(snapshot ?? [])];
    this.seen = new Map(
      files.map(([path, stamp]) => {
        const before = this.seen.get(path);
        return [path, before?.stamp === stamp ? before : { stamp, since: this.now() }];
      }),
    );
    if (!snapshot) return void (this.rescanned = undefined);
    const written = files.filter(([path, stamp]) => this.isWritten(path, stamp));
    // When watching starts, no file has been seen for long enough.
    if (this.rescanned === undefined && files.length && !written.length) return;
    const state = JSON.stringify(written);
    if (state !== this.rescanned && rescan()) this.rescanned = state;
  }
}

interface Keeper {
  /** The folders that are to be watched. */
  folders(): string[];
  look(folder: string, signal: AbortSignal): Promise<Snapshot>;
  /** Returns false if it cannot start yet. */
  rescan(folder: string): boolean;
  /** Called after each look. It never fails. */
  tend(folder: string): Promise<void>;
}

/** Watches the batches that are inboxes. */
export class Inboxes {
  private readonly watching = new Map<string, { inbox: Inbox; stopper: AbortController }>();

  constructor(private readonly keeper: Keeper) {}

  /** Starts and stops watching as the library says. */
  update(): void {
    const folders = this.keeper.folders();
    this.stop(folders);
    for (const folder of folders.filter((path) => !this.watching.has(path))) {
      const [inbox, stopper] = [new Inbox(), new AbortController()];
      this.watching.set(folder, { inbox, stopper });
      void this.watch(folder, inbox, stopper.signal);
    }
  }

  stop(except: string[] = []): void {
    for (const [folder, { stopper }] of this.watching) {
      if (except.includes(folder)) continue;
      stopper.abort();
      this.watching.delete(folder);
    }
  }

  /** False for a file of a watched folder that may still be being written. A later rescan takes it. */
  isReady(folder: string, path: string): boolean {
    return this.watching.get(folder)?.inbox.isWritten(path) ?? true;
  }

  private async watch(folder: string, inbox: Inbox, signal: AbortSignal): Promise<void> {
    let lastCost = 0;
    while (!signal.aborted) {
      const startedAt = performance.now();
      const snapshot = await this.keeper.look(folder, signal);
      if (signal.aborted) return;
      inbox.notice(snapshot, () => this.keeper.rescan(folder));
      const cost = performance.now() - startedAt;
      // One slow look may only have waited for a busy worker.
      const pause = Math.max(MIN_PAUSE_MILLISECONDS, PAUSE_PER_LOOK * Math.min(cost, lastCost));
      lastCost = cost;
      await this.keeper.tend(folder);
      await setTimeout(pause, undefined, { signal }).catch(() => {});
    }
  }
}
