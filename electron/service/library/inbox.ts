import { statSync } from 'node:fs';
import { basename, relative, sep } from 'node:path';
import type { FSWatcher } from 'chokidar';
import { isPassedOver } from '../../readers/folder';
import { onDisk } from '../../readers/names';
import type { Library } from '../../store/database/library';
import { listSources } from '../../store/documents/sources';
import { isOffline } from './importing';

/** A file counts as written once it has not changed for this long. */
const QUIET_MILLISECONDS = 2000;
/** Browsers and copiers give a file its real name only when it is whole. */
const UNFINISHED = /\.(crdownload|download|part|partial|tmp)$/i;

/** How long ago the file last changed. Copiers set its modification time to the original's, but cannot set this one. */
function ageOf(path: string): number {
  try {
    return Math.abs(Date.now() - statSync(onDisk(path)).ctimeMs);
  } catch {
    return Infinity;
  }
}

/** Watches the batches that are inboxes. */
export class Inboxes {
  private readonly watching = new Map<string, { watcher: Promise<FSWatcher>; timer?: NodeJS.Timeout }>();

  /** `classify` returns false if it cannot start now. */
  constructor(
    private readonly library: Library,
    private readonly classify: (folder: string, isReady: (path: string) => boolean) => boolean,
  ) {}

  /** Starts and stops watching as the library says. */
  async update(): Promise<void> {
    const wanted = listSources(this.library, 'batch').filter(
      (source) => source.watched && !isOffline(source),
    );
    for (const { path } of wanted)
      if (!this.watching.has(path)) this.watching.set(path, { watcher: this.watch(path) });
    await this.stop(wanted.map(({ path }) => path));
  }

  async stop(except: string[] = []): Promise<void> {
    const unwanted = [...this.watching].filter(([path]) => !except.includes(path));
    for (const [path] of unwanted) this.watching.delete(path);
    for (const [, { timer }] of unwanted) clearTimeout(timer);
    for (const [, { watcher }] of unwanted) await (await watcher).close();
  }

  private async watch(folder: string): Promise<FSWatcher> {
    const { watch } = await import('chokidar');
    const ignored = (path: string): boolean =>
      path !== folder && relative(folder, path).split(sep).some(isPassedOver);
    return watch(folder, { ignoreInitial: true, ignorePermissionErrors: true, ignored })
      .on('ready', () => this.rescanSoon(folder, 0))
      .on('all', () => this.rescanSoon(folder, QUIET_MILLISECONDS))
      .on('error', () => this.rescanSoon(folder, QUIET_MILLISECONDS));
  }

  private rescanSoon(folder: string, delay: number): void {
    const inbox = this.watching.get(folder);
    if (!inbox || inbox.timer) return;
    inbox.timer = setTimeout(() => {
      inbox.timer = undefined;
      const isReady = (path: string): boolean => {
        if (UNFINISHED.test(basename(path))) return false;
        if (ageOf(path) >= QUIET_MILLISECONDS) return true;
        this.rescanSoon(folder, QUIET_MILLISECONDS);
        return false;
      };
      if (!this.classify(folder, isReady)) this.rescanSoon(folder, QUIET_MILLISECONDS);
    }, delay);
  }
}
