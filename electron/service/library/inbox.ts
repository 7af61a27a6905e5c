import { statSync } from 'node:fs';
import { basename, relative, sep } from 'node:path';
import type { FSWatcher } from 'chokidar';
import { isPassedOver } from '../../readers/folder';
import { onDisk } from '../../readers/names';
import { listModels } from '../../store/results/models';
import { listSources } from '../../store/documents/sources';
import type { Context } from './context';
import { isOffline } from './importing';
import { startClassifying } from './source-jobs';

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

  /** Starts and stops watching as the library says. */
  async update(context: Context): Promise<void> {
    const wanted = listSources(context.library, 'batch').filter(
      (source) => source.watched && !isOffline(source),
    );
    for (const { path } of wanted)
      if (!this.watching.has(path)) this.watching.set(path, { watcher: this.watch(context, path) });
    await this.stop(wanted.map(({ path }) => path));
  }

  async stop(except: string[] = []): Promise<void> {
    const unwanted = [...this.watching].filter(([path]) => !except.includes(path));
    for (const [path] of unwanted) this.watching.delete(path);
    for (const [, { timer }] of unwanted) clearTimeout(timer);
    for (const [, { watcher }] of unwanted) await (await watcher).close();
  }

  private async watch(context: Context, folder: string): Promise<FSWatcher> {
    const { watch } = await import('chokidar');
    const ignored = (path: string): boolean =>
      path !== folder && relative(folder, path).split(sep).some(isPassedOver);
    return watch(folder, { ignoreInitial: true, ignorePermissionErrors: true, ignored })
      .on('ready', () => this.scanSoon(context, folder, 0))
      .on('all', () => this.scanSoon(context, folder, QUIET_MILLISECONDS))
      .on('error', () => this.scanSoon(context, folder, QUIET_MILLISECONDS));
  }

  private scanSoon(context: Context, folder: string, delay: number): void {
    const inbox = this.watching.get(folder);
    if (!inbox || inbox.timer) return;
    inbox.timer = setTimeout(() => {
      inbox.timer = undefined;
      // Not behind other jobs, or a busy folder would queue scans without end.
      if (context.jobs.list().length) return this.scanSoon(context, folder, QUIET_MILLISECONDS);
      if (!listModels(context.library).length || isOffline({ role: 'batch', path: folder })) return;
      const isReady = (path: string): boolean => {
        if (UNFINISHED.test(basename(path))) return false;
        if (ageOf(path) >= QUIET_MILLISECONDS) return true;
        this.scanSoon(context, folder, QUIET_MILLISECONDS);
        return false;
      };
      startClassifying(context, { path: folder, isReady });
    }, delay);
  }
}
